import browserslistToEsbuild from 'browserslist-to-esbuild';
import { defineConfig } from 'tsup';

export default defineConfig({
  entry: ['src/index.ts', 'src/solver.ts', 'src/internal.ts'],
  format: 'esm',
  platform: 'neutral',
  target: browserslistToEsbuild(),
  // Inlines constants such as the number of columns, which the searches' inner loops read.
  minifySyntax: true,
  // `npm run typecheck` does the checking.
  dts: { compilerOptions: { noCheck: true } },
  sourcemap: true,
  clean: true,
});
