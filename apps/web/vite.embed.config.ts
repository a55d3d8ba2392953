// Builds embed/, which is <spider-solitaire> with all that it needs, for a page with no bundler.
import { fileURLToPath } from 'node:url';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { defineConfig } from 'vite';

const fileOf = (name: string): string => fileURLToPath(import.meta.resolve(name));

export default defineConfig({
  // The chunks are found beside the script, wherever the folder is served or copied.
  base: './',
  publicDir: false,
  // Preact does React's work here, at a fraction of the size.
  resolve: {
    alias: {
      'react/jsx-runtime': fileOf('preact/compat/jsx-runtime'),
      'react-dom/client': fileOf('preact/compat/client'),
      'react-dom': fileOf('preact/compat'),
      react: fileOf('preact/compat'),
    },
  },
  build: {
    outDir: 'dist/embed',
    modulePreload: false,
    target: browserslistToEsbuild(),
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: fileOf('@spider-solitaire/react/element'),
      // No chunk may import the entry. WordPress adds `?ver=` to its address, so it would run twice.
      preserveEntrySignatures: 'strict',
      output: { entryFileNames: 'spider-solitaire.js', chunkFileNames: '[name]-[hash].js' },
    },
  },
});
