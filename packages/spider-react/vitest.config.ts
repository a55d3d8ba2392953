import { fileURLToPath } from 'node:url';
import { defineProject } from 'vitest/config';

// As in the build, core's entries resolve to its source.
const conditions = ['@spider-solitaire/source'];

export default defineProject({
  resolve: {
    conditions,
    alias: { '#core': fileURLToPath(new URL('../spider-core/src', import.meta.url)) },
  },
  ssr: { resolve: { conditions } },
  test: { name: 'react', environment: 'jsdom', testTimeout: 60_000 },
});
