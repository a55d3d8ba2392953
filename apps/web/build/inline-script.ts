import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

/** Bundles a file under `src` into the text of a script, with its exports under `globalName`. */
export function inlineScript(file: string, globalName?: string): string {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL(`../src/${file}`, import.meta.url))],
    bundle: true,
    minify: true,
    charset: 'utf8',
    format: 'iife',
    globalName,
    // Older than the game needs, since this is what tells an old browser that it is too old.
    target: 'es2017',
    write: false,
  });
  return outputFiles[0]!.text.trim();
}
