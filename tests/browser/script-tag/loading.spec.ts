import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Response } from '@playwright/test';
import { fromMenu, SEARCH } from '../dialogs/support';
import { button, stat } from '../support/table';
import { DEMO, expect, test } from './plain-page';

const TAG = '<spider-solitaire suits="2" lang="vi"></spider-solitaire>';

test('a browser fetches at most 110 kB, gzipped, up to the first move', async ({ page, site }) => {
  const responses: Response[] = [];
  page.on('response', (response) => responses.push(response));
  await site.open(TAG);
  await page.waitForLoadState('networkidle');
  const files = responses.filter((response) => response.url() !== page.url());
  await button(page, 'deal').click();
  await expect(stat(page, 'moves')).toHaveText('1');

  let bytes = 0;
  for (const file of files) bytes += gzipSync(await file.body()).length;
  console.log(`The script tag fetched ${files.length} files, of ${bytes} bytes gzipped.`);
  expect(files.map((file) => file.url())).toContain(site.script);
  expect(bytes).toBeLessThanOrEqual(110_000);
});

test('a site’s own copy of embed/ is whole, under WordPress’s ?ver= too', async ({
  page,
  site,
}) => {
  cpSync(join(DEMO, 'embed'), join(site.folder, 'uploads/game'), { recursive: true });
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await site.open(TAG, { scripts: ['uploads/game/spider-solitaire.js?ver=6.9'] });
  await button(page, 'hint').click();
  await expect(page.locator('[data-hinted]').first()).toBeVisible(SEARCH);
  await fromMenu(page, 'settings');
  expect(requests.filter((url) => url.includes('spider-solitaire.js'))).toHaveLength(1);
  expect(requests.filter((url) => !url.includes(page.url()))).toEqual([]);
});

test('the script can stand twice on a page', async ({ page, site }) => {
  await site.open(TAG, { scripts: [site.script, `${site.script}?again`] });
  await fromMenu(page, 'settings');
});

test('it plays under the Content Security Policy that the docs give', async ({ page, site }) => {
  const policy = `default-src 'self'; script-src ${new URL(site.script).origin};
    style-src 'unsafe-inline'; worker-src blob:`;
  await site.open(TAG, { head: `<meta http-equiv="Content-Security-Policy" content="${policy}">` });
  await button(page, 'hint').click();
  await expect(page.locator('[data-hinted]').first()).toBeVisible(SEARCH);
  await fromMenu(page, 'settings');
  expect(page.workers()).toHaveLength(1);
});

test('the demo does not cache it for offline play', () => {
  const worker = readFileSync(join(DEMO, 'sw.js'), 'utf8');
  expect(worker).toContain('assets/');
  expect(worker).not.toContain('embed/');
});
