import { readFileSync } from 'node:fs';
import { PLAIN } from '../dialogs/support';
import { KEY, openDeal, recordedOutcomes, stored, storedGame } from '../support/demo';
import { loadGame, newGame, reduce, winningLine } from '../support/games';
import { ask } from '../support/solver';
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

test('a closed tab leaves the game at its last action, redo included', async ({
  page,
  context,
}) => {
  await openDeal(page, 1, 29);
  for (const key of ['d', 'd', 'u']) await page.keyboard.press(key);
  await page.close();
  const next = await context.newPage();
  await next.goto('/');
  await expect(stat(next, 'moves')).toHaveText('3');
  await next.keyboard.press('Control+y');
  await expectTable(next, [DEAL, DEAL, { type: 'undo' }, { type: 'redo' }].reduce(reduce, START));
});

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

test('a tab that heard nothing does not overwrite newer play', async ({ page, context }) => {
  const stale = await context.newPage();
  await stale.addInitScript(() =>
    addEventListener('storage', (event) => event.stopImmediatePropagation(), true),
  );
  await openDeal(page, 1, 29);
  await button(page, 'deal').click();
  await openDeal(stale, 1, 29);
  await button(page, 'deal').click();
  await button(page, 'deal').click();
  await expect(stat(stale, 'moves')).toHaveText('1');

  const newer = [DEAL, DEAL, DEAL].reduce(reduce, START);
  await expect.poll(() => storedGame(stale)).toEqual(newer);
  await button(stale, 'undo').click();
  await expectTable(stale, newer);
  await expect(statusRegion(stale)).toContainText('another tab');
  expect(await storedGame(page)).toEqual(newer);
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
  await ask(page, 'can-win');
  await expect(statusRegion(page)).toContainText('Yes');
  await button(page, 'undo').click();
  await page.reload();
  for (const action of ['menu', 'restart', 'confirm']) await button(page, action).click();
  await dispatch(page, winningLine(START));
  expect(await recordedOutcomes(page)).toEqual(['helped']);
});

test('what release 1.0 stored opens, and the table follows a tab that still runs it', async ({
  page,
  context,
}) => {
  const sample = 'packages/spider-react/test/frozen/release-1.0-storage.json';
  const [filled, movedOn] = JSON.parse(readFileSync(sample, 'utf8')).steps;
  const oldTab = await context.newPage();
  await oldTab.goto('/harness/');
  const write = (items) => oldTab.evaluate((all) => void Object.assign(localStorage, all), items);

  await write(filled.wrote);
  await openGame(page, undefined, { storageKey: 'k' });
  await expectTable(page, loadGame(filled.onTable)['value']);
  await expect(page.locator('[data-spider]')).toHaveAttribute('data-table', 'wine');
  await write(movedOn.wrote);
  await expectTable(page, loadGame(movedOn.onTable)['value']);
  for (const action of ['menu', 'my-games']) await button(page, action).click();
  await expect(button(page, 'resume-game')).toHaveCount(8);
});

test('with storage full, play goes on under one notice, and saving resumes', async ({ page }) => {
  await openDeal(page, 1, 29);
  await page.evaluate(() => {
    let filler = '';
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // Too much: try half.
      }
    }
  });
  await button(page, 'deal').click();
  await expect(statusRegion(page)).toContainText('not being saved');
  await button(page, 'dismiss').click();
  await button(page, 'deal').click();
  await expect(stat(page, 'moves')).toHaveText('2');
  await expect(statusRegion(page)).not.toContainText('not being saved');
  await button(page, 'menu').click();
  await expect(page.getByRole('dialog')).toContainText('not saved yet');
  await page.keyboard.press('Escape');

  await page.evaluate(() => localStorage.removeItem('filler'));
  await button(page, 'deal').click();
  await page.reload();
  await expectTable(page, [DEAL, DEAL, DEAL].reduce(reduce, START));
});

for (const [fault, replacement] of Object.entries({
  blocked: `{ get() { throw new DOMException('Denied', 'SecurityError') } }`,
  missing: '{ value: null }',
})) {
  test(`with storage ${fault}, the game is played and the player told`, async ({ page }) => {
    await page.addInitScript(`Object.defineProperty(window, 'localStorage', ${replacement})`);
    await page.goto('/?lang=en');
    await button(page, 'play').click();
    await button(page, 'deal').click();
    await expect(stat(page, 'moves')).toHaveText('1');
    await expect(statusRegion(page)).toContainText('not being saved');
  });
}

for (const [fault, spoil, message] of [
  ['damaged', (text) => text.slice(0, -9), 'cut short'],
  ['from a newer version', (text) => text.replace('"version":1', '"version":2'), 'newer version'],
] as const) {
  test(`a save that is ${fault} is kept and named, and is no loss`, async ({ page }) => {
    await openGame(page);
    await button(page, 'deal').click();
    await page.goto('/harness/');
    const before = await stored(page);
    const key = Object.keys(before).find((name) => name.startsWith(`${KEY}:saved:`))!;
    const spoilt = spoil(before[key]);
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, spoilt]);

    await openGame(page);
    await expect(statusRegion(page)).toContainText(message);
    expect(await recordedOutcomes(page)).toEqual(['unfinished']);
    await button(page, 'deal').click();
    await expect(stat(page, 'moves')).toHaveText('1');
    const [place] = Object.entries(await stored(page)).find(([, text]) => text === spoilt)!;
    expect(place).toMatch(fault === 'damaged' ? ':damaged:saved:' : key);
  });
}
