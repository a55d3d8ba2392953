// Measures loading and saving in Chromium, against its real IndexedDB, on the disk.
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { build } from 'esbuild';
import { CHROMIUM_ARGS, findChromium, HOW_TO_GET_CHROMIUM } from '../../../tools/find-chromium.mjs';

const executablePath = findChromium();
if (!executablePath) throw new Error(HOW_TO_GET_CHROMIUM);

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL('saves-page.js', import.meta.url))],
  conditions: ['@spider-solitaire/source'],
  define: { __SEARCH_WORKER__: '""' },
  jsx: 'automatic',
  bundle: true,
  minify: true,
  write: false,
  globalName: 'bench',
});

// An isolated page has the finer timer.
const server = createServer((_, response) => {
  response.writeHead(200, {
    'Content-Type': 'text/html',
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Embedder-Policy': 'require-corp',
  });
  response.end();
});
await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
const args = [...CHROMIUM_ARGS, '--enable-precise-memory-info', '--js-flags=--expose-gc'];
// A browser with no profile keeps its databases in memory. An empty name makes a temporary one.
const browser = await chromium.launchPersistentContext('', { executablePath, args });
try {
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  await page.addScriptTag({ content: outputFiles[0].text });
  console.log(`Chromium ${browser.browser().version()}`);
  for (const table of ['byLibrarySize', 'byLength', 'rewind']) {
    console.table(await page.evaluate((name) => globalThis.bench[name](), table));
  }
} finally {
  await browser.close();
  server.close();
}
