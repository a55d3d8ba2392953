import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { newGame } from '../support/games';
import { askSolver } from '../support/solver';
import { button, expectTable, stat, statusRegion } from '../support/table';
import { test as base, expect } from '../support/test';
import { staticHost } from './static-host';
import { chooseFromMenu, expectGame, linkText, pressPlay, QUICK } from './visit';

const DIST = 'apps/web/dist';
const PATH = '/games/spider/';

const test = base.extend<{ site: Awaited<ReturnType<typeof staticHost>> }>({
  ...QUICK,
  serviceWorkers: 'allow',
  site: async ({ context }, use, testInfo) => {
    const folder = testInfo.outputPath('site');
    cpSync(DIST, folder, { recursive: true, filter: (name) => !name.endsWith('storybook') });
    const site = await staticHost(folder, PATH);
    const requested: string[] = [];
    context.on('request', (request) => requested.push(request.url()));
    await use(site);
    site.close();
    // Nothing is asked of another origin, or of this one outside the site's path.
    expect(requested.filter((url) => url.startsWith('http') && !url.startsWith(site.url))).toEqual(
      [],
    );
  },
});

const cached = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const isNewVersion = async (page: Page) => (await page.content()).includes('assets/v2-');

/** What a deployment does: every script gets a new name, and the old ones are gone. */
function deployNewVersion(folder: string) {
  const scripts = readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'));
  const renamed = (text: string) =>
    scripts.reduce((all, name) => all.replaceAll(name, `v2-${name}`), text);
  const hashOf = (text: string) => createHash('sha256').update(text).digest('base64');
  let worker = renamed(readFileSync(join(folder, 'sw.js'), 'utf8'));
  for (const file of ['index.html', ...scripts.map((name) => `assets/${name}`)]) {
    const text = readFileSync(join(folder, file), 'utf8');
    rmSync(join(folder, file));
    writeFileSync(join(folder, renamed(file)), renamed(text));
    worker = worker.replace(hashOf(text), hashOf(renamed(text)));
  }
  writeFileSync(join(folder, 'sw.js'), worker.replaceAll('revision":"', '$&v2'));
}

async function downloadUpdate(page: Page) {
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const isWaiting = () =>
    page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting);
  await expect.poll(isWaiting).toBe(true);
}

async function expectAnswer(page: Page) {
  await askSolver(page);
  await expect(statusRegion(page)).toContainText('can still be won', { timeout: 20_000 });
}

test('after one visit it plays offline, with the dialogs and the solver', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await cached(page);
  site.close();

  await pressPlay(page);
  await expectAnswer(page);
  await page.goto(`${site.url}?suits=1&deal=1`);
  await button(page, 'hint').click();
  await expect(page.locator('[data-hinted]').first()).toBeVisible();
  await expectAnswer(page);
});

test('a link whose # has come into the path opens offline', async ({ page, site }) => {
  const game = newGame({ suits: 4, deal: 123 });
  await page.goto(site.url);
  await cached(page);
  site.close();
  await page.goto(`${site.url}%23${linkText(game)}`);
  await expectTable(page, game);
});

for (const file of ['assets/Panels-', 'manifest.webmanifest']) {
  test(`a wrong answer for ${file} is not kept, and the next visit works`, async ({
    page,
    site,
    expectedErrors,
  }) => {
    expectedErrors.push(/integrity|Failed to fetch/);
    site.mistaken = new RegExp(file);
    await page.goto(site.url);
    await expect.poll(() => site.mistaken).toBeUndefined();
    const isRefused = () =>
      page.evaluate(async () => !(await navigator.serviceWorker.getRegistration()));
    await expect.poll(isRefused).toBe(true);

    await page.reload();
    await cached(page);
    site.close();
    await pressPlay(page);
    await button(page, 'menu').click();
    await expect(button(page.getByRole('dialog'), 'settings')).toBeVisible();
  });
}

test('it can be installed', async ({ page, site, context }) => {
  await page.goto(site.url);
  await cached(page);
  const devtools = await context.newCDPSession(page);
  const { errors, url, data } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { start_url, display, icons } = JSON.parse(data!);
  expect([new URL(start_url, url).href, display]).toEqual([site.url, 'standalone']);
  expect(icons.map(({ sizes }) => sizes)).toEqual(['192x192', '512x512', '512x512']);
  for (const { src, sizes } of icons) {
    const png = await (await page.request.get(new URL(src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test('an update waits for open games, and comes with a reload', async ({ page, site, context }) => {
  await page.goto(`${site.url}?suits=1&deal=1`);
  await cached(page);
  deployNewVersion(site.folder);
  await downloadUpdate(page);

  const second = await context.newPage();
  await second.goto(site.url);
  await expectGame(second);
  await second.reload();
  await expectGame(second);
  expect(await isNewVersion(second)).toBe(false);
  await second.close();

  // The server no longer has the scripts that this needs.
  await expectAnswer(page);
  await page.keyboard.press('d');
  await expect(stat(page, 'moves')).toHaveText('1');
  expect(await isNewVersion(page)).toBe(false);

  await page.reload();
  await expect(stat(page, 'moves')).toHaveText('1');
  expect(await isNewVersion(page)).toBe(true);
  await chooseFromMenu(page, 'my-games', 'records');
});

test('the service worker leaves Storybook alone', async ({ page, site }) => {
  mkdirSync(join(site.folder, 'storybook'));
  const stand = '<link rel="icon" href="data:,"><title>Stories</title>';
  writeFileSync(join(site.folder, 'storybook/index.html'), stand);
  await page.goto(site.url);
  await cached(page);
  const response = page.waitForResponse(`${site.url}storybook/`);
  await page.getByRole('link', { name: 'Storybook' }).click();
  expect((await response).fromServiceWorker()).toBe(false);
  await expect(page).toHaveTitle('Stories');
});
