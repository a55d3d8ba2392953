import { defineConfig } from 'tsup';

export default defineConfig({
  entry: ['src/index.ts', 'src/solver.ts'],
  format: 'esm',
  platform: 'neutral',
  dts: true,
  sourcemap: true,
  clean: true,
});
