import { fileURLToPath } from 'node:url';
import { defineProject } from 'vitest/config';

const dist = fileURLToPath(new URL('../../packages/spider-core/dist', import.meta.url));

// These tests look at the built packages, as their users do.
export default defineProject({
  resolve: {
    alias: {
      '@spider-solitaire/core/solver': `${dist}/solver.js`,
      '@spider-solitaire/core': `${dist}/index.js`,
    },
  },
  test: { name: 'packages', testTimeout: 120_000, hookTimeout: 120_000 },
});
