import { buildSync } from 'esbuild';
import { defineConfig, type Options } from 'tsup';

const [worker] = buildSync({
  entryPoints: ['src/advice/worker.ts'],
  bundle: true,
  minify: true,
  format: 'iife',
  target: 'es2022',
  write: false,
}).outputFiles;

// Splitting leaves imports of chunks from which nothing is used. They would load the solver with
// /core in Node, and esbuild warns a host about each. The lines stay, so the source maps hold.
const dropBareImports: Required<Options>['plugins'][number] = {
  name: 'drop-bare-imports',
  renderChunk: (code) => ({ code: code.replace(/^import "\.\/chunk-\w+\.js";$/gm, '') }),
};

const entry = { index: 'src/index.ts', core: 'src/core.ts', solver: 'src/solver.ts' };

export default defineConfig({
  entry: { ...entry, styles: 'src/styles/index.css' },
  format: 'esm',
  platform: 'browser',
  define: { __SEARCH_WORKER__: JSON.stringify(worker.text) },
  dts: { entry },
  plugins: [dropBareImports],
  sourcemap: true,
  clean: true,
});
