import { defineProject } from 'vitest/config';

// As in the build, core's entries resolve to its source.
const conditions = ['@spider-solitaire/source'];

export default defineProject({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: { name: 'react', environment: 'jsdom', testTimeout: 60_000 },
});
