import { defineConfig } from 'tsup';

// Builds the type declarations alone. rollup.config.js builds the script and the stylesheet.
export default defineConfig({
  entry: ['src/index.ts', 'src/core.ts', 'src/solver.ts'],
  format: 'esm',
  clean: true,
  dts: {
    only: true,
    compilerOptions: {
      // `npm run typecheck` does the checking.
      noCheck: true,
      // This has core's declarations written into ours, since a host does not install core.
      paths: {
        '@spider-solitaire/core': ['../spider-core/src/index.ts'],
        '@spider-solitaire/core/*': ['../spider-core/src/*'],
      },
    },
  },
});
