import { fileURLToPath } from 'node:url';
import { defineProject } from 'vitest/config';

export default defineProject({
  resolve: {
    alias: {
      '@spider-solitaire/core': fileURLToPath(new URL('../spider-core/src', import.meta.url)),
      '#core': fileURLToPath(new URL('../spider-core/src', import.meta.url)),
    },
  },
  test: { name: 'react', environment: 'jsdom', testTimeout: 60_000 },
});
