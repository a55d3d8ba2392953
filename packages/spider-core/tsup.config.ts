import { defineConfig } from 'tsup';

export default defineConfig({
  entry: ['src/index.ts', 'src/solver.ts', 'src/internal.ts'],
  format: 'esm',
  platform: 'neutral',
  // Inlines constants such as the number of columns, which the searches' inner loops read.
  minifySyntax: true,
  dts: true,
  sourcemap: true,
  clean: true,
});
