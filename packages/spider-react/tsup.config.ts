import { buildSync } from 'esbuild';
import { defineConfig } from 'tsup';

const [worker] = buildSync({
  entryPoints: ['src/advice/worker.ts'],
  bundle: true,
  minify: true,
  format: 'iife',
  target: 'es2022',
  write: false,
}).outputFiles;

const entry = { index: 'src/index.ts', core: 'src/core.ts', solver: 'src/solver.ts' };

export default defineConfig({
  entry: { ...entry, styles: 'src/styles/index.css' },
  format: 'esm',
  platform: 'browser',
  define: { __SEARCH_WORKER__: JSON.stringify(worker.text) },
  dts: { entry },
  sourcemap: true,
  clean: true,
});
