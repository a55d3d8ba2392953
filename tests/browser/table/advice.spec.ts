import type { Page } from '@playwright/test';
import {
  bestMove,
  hint,
  move,
  newGame,
  ONE_FROM_FLY_OFF,
  position,
  reduce,
  solve,
  TRAP,
  type Move,
} from '../support/games';
import { HARD_GAME, askSolver } from '../support/solver';
import { button, clickCard, expectTable, openGame, stat, statusRegion } from '../support/table';
import { expect, test } from '../support/test';

test.use({ reducedMotion: 'reduce' });

const FRESH = newGame({ suits: 1, deal: 7 });
const wins = (page: Page) => page.evaluate(() => window['harness'].wins);

test('the searches load on first use; a hint lights its cards and target, with a reason', async ({
  page,
}) => {
  const loaded: string[] = [];
  page.on('request', (request) => loaded.push(request.url()));
  await openGame(page, FRESH);
  await clickCard(page, 0, 3);
  expect(loaded.filter((url) => /adviser|worker|jobs|Panels|coach/.test(url))).toEqual([]);
  expect(page.workers()).toHaveLength(0);

  await button(page, 'hint').click();
  const { from, to, count } = hint(FRESH).action as Move;
  await expect(page.locator(`[data-pile="${from}"][data-hinted]`)).toHaveCount(count);
  await expect(page.locator('[data-column][data-hinted]')).toHaveAttribute(
    'data-column',
    String(to),
  );
  await expect(statusRegion(page)).toContainText(new RegExp(`to column ${to + 1}\\. It \\w+`));
  expect(page.workers()).toHaveLength(1);
  await expectTable(page, FRESH);
  await button(page, 'deal').click();
  await expect(page.locator('[data-hinted]')).toHaveCount(0);
});

test('with nothing better, the hint points at the stock', async ({ page }) => {
  let game = newGame({ suits: 4, deal: 2 });
  while (hint(game).action!.type !== 'deal') game = reduce(game, hint(game).action!);
  await openGame(page, game);
  await button(page, 'hint').click();
  await expect(page.locator('[data-stock]')).toHaveAttribute('data-hinted');
  await expect(statusRegion(page)).toContainText('Deal.');
});

test('"Can I still win?" says yes; "Show me" pauses, steps and wins, as a helped game', async ({
  page,
}) => {
  await openGame(page, ONE_FROM_FLY_OFF);
  await askSolver(page);
  await expect(statusRegion(page)).toContainText('Yes');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await button(page, 'show').click();
  await button(page, 'pause').click();
  await page.clock.runFor(3000);
  await expect(stat(page, 'moves')).toHaveText('0');
  await button(page, 'step').click();
  await page.clock.runFor(3000);
  await expect(stat(page, 'moves')).toHaveText('1');
  await button(page, 'resume').click();
  await page.clock.runFor(40_000);
  await expect(page.locator('[data-spider]')).toHaveAttribute('data-status', 'won');
  expect(await wins(page)).toMatchObject([{ helped: true }]);
});

test('the player’s own move ends "Show me"', async ({ page }) => {
  await openGame(page, FRESH);
  await askSolver(page);
  await button(page, 'show').click();
  await expect(stat(page, 'moves')).not.toHaveText('0');
  await button(page, 'undo').click();
  await expect(button(page, 'pause')).toHaveCount(0);
  const moves = await stat(page, 'moves').innerText();
  await page.waitForTimeout(1500);
  await expect(stat(page, 'moves')).toHaveText(moves);
});

test('in a lost position the answer is no, going back pays for each undo, and the way follows', async ({
  page,
}) => {
  const blunder = [0, 1, 2, 3, 4, 5, 6, 7, 8]
    .map((from) => reduce(TRAP, move(from, 9)))
    .find((game) => solve(game).verdict === 'unwinnable')!;
  await openGame(page, blunder);
  await askSolver(page);
  await expect(statusRegion(page)).toContainText('No, there is no way');
  await button(page, 'take-back').click();
  await expect(statusRegion(page)).toContainText('Went back 1 move.');
  await expectTable(page, reduce(blunder, { type: 'undo' }));
  await expect(stat(page, 'score')).toHaveText('1098');
  await button(page, 'show').press('Enter');
  await expect(button(page, 'pause')).toBeVisible();
});

test('"Finish for me" appears once no card is hidden, scores its moves and leaves no mark', async ({
  page,
}) => {
  await openGame(
    page,
    position(`
    1: KS QS JS TS 9S 8S
    2: [AS] 7S 6S
    3: 3S 2S
    4: 5S 4S
    done: S S S S S S S`),
  );
  await button(page, 'hint').click();
  await expect(page.locator('[data-hinted]').first()).toBeAttached();
  await expect(button(page, 'finish')).toHaveCount(0);
  await clickCard(page, 1, 2);
  await button(page, 'finish').click();
  await expect(page.locator('[data-spider]')).toHaveAttribute('data-status', 'won');
  const [win] = await wins(page);
  expect(win).toMatchObject({ helped: false, score: 1300 - win.moves });
  expect(win.moves).toBeGreaterThanOrEqual(4);
});

for (const where of ['a worker', 'slices on the page']) {
  test(`the page takes input during a long search in ${where}`, async ({ page }) => {
    if (where !== 'a worker') await page.addInitScript(() => delete window['Worker']);
    await openGame(page, HARD_GAME);
    await askSolver(page);
    await expect(statusRegion(page)).toContainText('Looking for a win');
    for (let round = 0; round < 2; round++) {
      await button(page, 'menu').click();
      await expect(page.getByRole('dialog')).toBeVisible();
      await page.keyboard.press('Escape');
      await expect(statusRegion(page)).toContainText('Looking for a win');
    }
    expect(page.workers()).toHaveLength(where === 'a worker' ? 1 : 0);
    await page.getByRole('button', { name: 'Cancel' }).click();
    await expect(statusRegion(page)).not.toContainText('Looking');
  });
}

test('a move cancels the search', async ({ page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window['posted'] = [];
    Worker.prototype.postMessage = function (message) {
      window['posted'].push(message.job?.kind ?? 'cancel');
      post.call(this, message);
    };
  });
  await openGame(page, HARD_GAME);
  await askSolver(page);
  await expect.poll(() => page.evaluate(() => window['posted'])).toEqual(['solve']);
  await button(page, 'deal').click();
  expect(await page.evaluate(() => window['posted'])).toEqual(['solve', 'cancel']);
  await expect(statusRegion(page)).not.toContainText('Looking');
});

/** The first deal whose hint sends its cards somewhere else than a plain tap would. */
function hintUnlikeATap() {
  for (let deal = 1; deal <= 200; deal++) {
    const game = newGame({ suits: 1, deal });
    const { action } = hint(game);
    if (action?.type === 'move' && action.to !== bestMove(game, action)?.to) {
      return [game, action] as const;
    }
  }
  throw new Error('Every hint is what a tap plays');
}

test('a click or Enter on the lit card plays the hint, not the best place', async ({ page }) => {
  const [game, hinted] = hintUnlikeATap();
  await openGame(page, game);
  const lit = page.locator('[data-card][data-hinted]');
  await button(page, 'hint').click();
  await expect(lit).toHaveCount(hinted.count);
  await clickCard(page, hinted.from, hinted.count);
  await expectTable(page, reduce(game, hinted));

  await openGame(page, game);
  await button(page, 'hint').click();
  await expect(lit).toHaveCount(hinted.count);
  await page.keyboard.press(String((hinted.from + 1) % 10));
  await page.keyboard.press('Enter');
  await expectTable(page, reduce(game, hinted));
});

test('a search that finds nothing in its ten seconds says so', async ({ page }) => {
  await openGame(page, HARD_GAME);
  await askSolver(page);
  await expect(statusRegion(page)).toContainText('No win turned up in time', { timeout: 30_000 });
});
