import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ResolvedVitePWAOptions } from 'vite-plugin-pwa';

/**
 * Lists each file of the offline cache with its hash. A host or a Wi-Fi login may answer with some
 * other page and status 200, which the cache would otherwise keep for good.
 */
export function addFileHashes({ injectManifest }: ResolvedVitePWAOptions): void {
  function integrityOf(url: string): string {
    const contents = readFileSync(join(injectManifest.globDirectory, url));
    return `sha256-${createHash('sha256').update(contents).digest('base64')}`;
  }
  injectManifest.manifestTransforms = [
    (files) => ({ manifest: files.map((file) => ({ ...file, integrity: integrityOf(file.url) })) }),
  ];
  // The plugin lists the app manifest here, where no transform reaches. A glob pattern finds it too.
  injectManifest.additionalManifestEntries = [];
}
