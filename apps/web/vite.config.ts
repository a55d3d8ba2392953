import react from '@vitejs/plugin-react';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { addFileHashes } from './build/file-hashes.ts';
import { manifest } from './build/manifest.ts';
import { missingStorybook } from './build/missing-storybook.ts';
import { notFoundPage } from './build/not-found-page.ts';
import { siteAddress } from './build/site-address.ts';
import { inlineStylesheet, staticPage } from './build/static-page.ts';

const site = siteAddress();

export default defineConfig({
  // Every URL that the game loads is relative, so one build works under any path.
  base: './',
  appType: 'mpa',
  build: {
    modulePreload: false,
    // Otherwise a chunk would ask for the stylesheet's file, which is inlined and gone.
    cssCodeSplit: false,
    target: browserslistToEsbuild(),
  },
  plugins: [
    react(),
    staticPage(site),
    inlineStylesheet(),
    notFoundPage(site),
    missingStorybook(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/offline/worker',
      filename: 'sw.ts',
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        globPatterns: ['index.html', '*.{svg,png,webmanifest}', 'assets/*'],
        rollupFormat: 'iife',
      },
      integration: { beforeBuildServiceWorker: addFileHashes },
      manifest,
    }),
  ],
});
