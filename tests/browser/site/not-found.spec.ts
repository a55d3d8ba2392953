import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { newGame } from '../support/games';
import { expectTable } from '../support/table';
import { expect, test } from '../support/test';
import { staticHost } from './static-host';
import { linkText, QUICK } from './visit';

test.use(QUICK);

const LINKED = newGame({ suits: 4, deal: 123 });
const SHARED = newGame({ suits: 2, deal: 5 });
const TEXT = linkText(SHARED);

const pages = (path: string) => () => staticHost('apps/web/dist', path);

/** The server that `npm start` ends with. */
async function previewServer() {
  const args = ['node_modules/vite/bin/vite.js', 'preview', '--host', '127.0.0.1', '--port', '0'];
  const server = spawn(process.execPath, args, { cwd: 'apps/web' });
  for (;;) {
    const [output] = await once(server.stdout, 'data');
    const [url] = /http:\S+/.exec(stripVTControlCharacters(String(output))) ?? [];
    if (url) return { url, close: () => void server.kill() };
  }
}

for (const [name, serve] of [
  ['at the root of a host', pages('/')],
  ['under a path', pages('/games/spider-v2-demo/')],
  ['under npm start', previewServer],
] as const) {
  test(`a link that has come into the path opens ${name}`, async ({ page, expectedErrors }) => {
    expectedErrors.push(/404/);
    const site = await serve();
    try {
      for (const [address, meant, game] of [
        [`%23${TEXT}`, `#${TEXT}`, SHARED],
        [`index.html%2523${TEXT}?fbclid=1`, `index.html?fbclid=1#${TEXT}`, SHARED],
        [TEXT, `#${TEXT}`, SHARED],
        ['%3Fsuits%3D4%26deal%3D123?fbclid=1', '?suits=4&deal=123&fbclid=1', LINKED],
        [').', '', LINKED],
      ] as const) {
        await page.goto(site.url + address, { waitUntil: 'commit' });
        await expect(page).toHaveURL(site.url + meant);
        await expectTable(page, game);
      }

      expect((await page.goto(`${site.url}rules.html`))!.status()).toBe(404);
      await expect(page.getByText('There is no page at this address.')).toBeVisible();
      await page.getByRole('link', { name: 'Play Spider Solitaire' }).click();
      await expectTable(page, LINKED);
    } finally {
      site.close();
    }
  });
}
