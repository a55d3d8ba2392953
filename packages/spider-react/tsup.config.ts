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

export default defineConfig({
  entry: { index: 'src/index.ts', core: 'src/core.ts', styles: 'src/styles/index.css' },
  format: 'esm',
  platform: 'browser',
  define: { __SEARCH_WORKER__: JSON.stringify(worker.text) },
  dts: { entry: { index: 'src/index.ts', core: 'src/core.ts' } },
  sourcemap: true,
  clean: true,
});
