import { fileURLToPath } from 'node:url';
import { defineProject } from 'vitest/config';

// These tests look at the built packages, as their users do.
export default defineProject({
  // The examples are outside the workspace, and have no core of their own.
  resolve: { dedupe: ['@spider-solitaire/core'] },
  root: fileURLToPath(new URL('.', import.meta.url)),
  test: { name: 'packages', testTimeout: 120_000, hookTimeout: 120_000 },
});
