import { readFileSync } from 'node:fs';
import { fromMenu, PLAIN } from '../dialogs/support';
import { openDeal } from '../support/demo';
import { database, KEY, recordedOutcomes } from '../support/stored';
import { loadGame, newGame, reduce, winningLine } from '../support/games';
import { askSolver } from '../support/solver';
import { button, expectTable, openGame, stat, statusRegion } from '../support/table';
import { expect, test } from '../support/test';

test.use(PLAIN);

const START = newGame({ suits: 1, deal: 29 });
const DEAL = { type: 'deal' } as const;
const dispatch = (page, actions) =>
  page.evaluate(
    (all) => all.forEach((action) => window['harness'].spider.dispatch(action)),
    actions,
  );

test('two tabs follow each other, and a win made in both counts once', async ({
  page,
  context,
}) => {
  const line = winningLine(START);
  const other = await context.newPage();
  for (const tab of [page, other]) await openGame(tab, START, { storageKey: KEY });
  await dispatch(page, line.slice(0, -1));
  await expectTable(other, line.slice(0, -1).reduce(reduce, START));
  await expect(statusRegion(other)).toContainText('another tab');

  await Promise.all([page, other].map((tab) => dispatch(tab, line.slice(-1))));
  await other.reload();
  await expect.poll(() => recordedOutcomes(page)).toEqual(['won']);
});

test('a tab that heard nothing overwrites no play, and both lines are listed', async ({
  page,
  context,
}) => {
  const stale = await context.newPage();
  await stale.addInitScript('delete window.BroadcastChannel');
  await openDeal(page, 1, 29);
  await button(page, 'deal').click();
  await openDeal(stale, 1, 29);
  await button(page, 'deal').click();
  await button(page, 'deal').click();
  await button(stale, 'undo').click();
  await expect(stat(stale, 'moves')).toHaveText('2');

  await page.reload();
  await fromMenu(page, 'my-games');
  await expect(page.getByRole('listitem')).toContainText([/2 moves/, /3 moves/]);
});

test('a panel stays open while another tab moves', async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await openDeal(tab, 1, 29);
  await button(page, 'deal').click();
  await fromMenu(page, 'review');
  const review = await page.getByRole('dialog').elementHandle();
  await button(other, 'deal').click();
  await expect(stat(page, 'moves')).toHaveText('2');
  expect(await review!.isVisible()).toBe(true);
});

test('a reload at the moment of winning counts one win', async ({ page }) => {
  await openGame(page, START, { storageKey: KEY });
  await Promise.all([
    page.waitForEvent('load'),
    page.evaluate((line) => {
      line.forEach((action) => window['harness'].spider.dispatch(action));
      location.reload();
    }, winningLine(START)),
  ]);
  await expect(page.locator('[data-card]')).toHaveCount(104);
  expect(await page.evaluate(() => window['harness'].wins)).toEqual([]);
  expect(await recordedOutcomes(page)).toEqual(['won']);
});

test('the mark of help outlives undo, reload and restart', async ({ page }) => {
  await openGame(page, START, { storageKey: KEY });
  await button(page, 'deal').click();
  await askSolver(page);
  await expect(statusRegion(page)).toContainText('Yes');
  await button(page, 'undo').click();
  await page.reload();
  for (const action of ['menu', 'restart', 'confirm']) await button(page, action).click();
  await dispatch(page, winningLine(START));
  expect(await recordedOutcomes(page)).toEqual(['helped']);
});

const frozen = (name: string) =>
  JSON.parse(readFileSync(`packages/spider-react/test/frozen/${name}.json`, 'utf8'));
const [first] = frozen('release-1.0-storage').steps;
const { items, shown } = frozen('release-1.1-storage');

for (const [release, wrote, onTable, games] of [
  ['1.0', first.wrote, first.onTable, 8],
  ['1.1', items, shown.table, shown.games.length],
]) {
  test(`what release ${release} left in localStorage moves whole into IndexedDB`, async ({
    page,
  }) => {
    await page.goto('/harness/');
    await page.evaluate((items) => void Object.assign(localStorage, items), wrote);

    await openGame(page, undefined, { storageKey: 'k' });
    await expect.poll(() => page.evaluate(() => Object.keys(localStorage))).toEqual(['k:settings']);
    await page.reload();
    await expectTable(page, loadGame(onTable)['value']);
    await fromMenu(page, 'my-games');
    await expect(page.getByRole('listitem')).toHaveCount(games);
  });
}

const FILL_LOCAL_STORAGE = `{
  let filler = '';
  for (let size = 1 << 23; size > 0; size >>= 1) {
    try {
      localStorage.setItem('filler', filler + 'x'.repeat(size));
      filler += 'x'.repeat(size);
    } catch {}
  }
}`;
const block = (name: string) =>
  `Object.defineProperty(window, '${name}', { get() { throw new DOMException('Denied', 'SecurityError') } });`;

for (const [fault, script] of Object.entries({
  full: FILL_LOCAL_STORAGE,
  blocked: block('localStorage'),
  missing: `Object.defineProperty(window, 'localStorage', { value: null })`,
})) {
  test(`with localStorage ${fault}, games and settings are saved all the same`, async ({
    page,
  }) => {
    await page.addInitScript(script);
    await openGame(page, START, { storageKey: KEY });
    await button(page, 'sound').click();
    await dispatch(page, winningLine(START));
    await expect(page.locator('[data-save="saved"]')).toBeAttached();
    await page.reload();
    await expect(button(page, 'sound')).toHaveAttribute('aria-pressed', 'true');
    expect(await recordedOutcomes(page)).toEqual(['won']);
  });
}

test('with the disk full, play goes on under one notice, and saving resumes', async ({
  page,
  baseURL,
}) => {
  const devtools = await page.context().newCDPSession(page);
  const setQuota = (quotaSize?: number) =>
    devtools.send('Storage.overrideQuotaForOrigin', { origin: baseURL!, quotaSize });
  await setQuota(1);
  await openDeal(page, 1, 29);
  await button(page, 'deal').click();
  await expect(statusRegion(page)).toContainText('not being saved');
  await button(page, 'dismiss').click();
  await button(page, 'deal').click();
  await expect(stat(page, 'moves')).toHaveText('2');
  await expect(statusRegion(page)).not.toContainText('not being saved');
  await button(page, 'menu').click();
  await expect(page.getByRole('dialog')).toContainText('not saved yet');

  await setQuota();
  await expect(page.getByRole('dialog')).not.toContainText('not saved yet', { timeout: 40_000 });
  await page.reload();
  await expectTable(page, [DEAL, DEAL].reduce(reduce, START));
});

test('with all storage blocked, the game is played and the player told', async ({ page }) => {
  await page.addInitScript(block('localStorage') + block('indexedDB'));
  await page.goto('/?lang=en');
  await button(page, 'play').click();
  await button(page, 'deal').click();
  await expect(stat(page, 'moves')).toHaveText('1');
  await expect(statusRegion(page)).toContainText('not being saved');
});

test('a database that the browser closes and empties is opened again', async ({
  page,
  baseURL,
}) => {
  await openDeal(page, 1, 29);
  await button(page, 'deal').click();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Storage.clearDataForOrigin', {
    origin: baseURL!,
    storageTypes: 'indexeddb',
  });
  await button(page, 'deal').click();
  await expect.poll(async () => Object.keys(await database(page))).toHaveLength(1);
  await page.reload();
  await expectTable(page, [DEAL, DEAL].reduce(reduce, START));
});

for (const [fault, spoil, message] of [
  ['damaged', (text) => text.slice(0, -9), 'cut short'],
  ['from a newer version', (text) => text.replace('"version":1', '"version":2'), 'newer version'],
] as const) {
  test(`a part that is ${fault} is named and left as it is, and play is saved`, async ({
    page,
  }) => {
    await openGame(page);
    await button(page, 'deal').click();
    await page.goto('/harness/');
    const parts = Object.entries(await database(page));
    const spoilt = await database(
      page,
      Object.fromEntries(parts.map(([key, text]) => [key, spoil(text)])),
    );

    await openGame(page);
    await expect(statusRegion(page)).toContainText(message);
    await button(page, 'deal').click();
    await page.reload();
    await expect(stat(page, 'moves')).toHaveText('1');
    expect(await database(page)).toMatchObject(spoilt);
  });
}
