// Code that dies, does not arrive, or throws.
import { dealOnTable } from '../dialogs/support';
import { openDeal } from '../support/demo';
import { CHOICES, formatLink, gradeOf, move, newGame, reduce } from '../support/games';
import { askSolver, HARD_GAME } from '../support/solver';
import {
  button,
  dragCards,
  expectTable,
  openGame,
  pile,
  stat,
  statusRegion,
} from '../support/table';
import { expect, test } from '../support/test';

test.use({ reducedMotion: 'reduce' });

const FRESH = newGame({ suits: 1, deal: 7 });

for (const [how, death] of Object.entries({
  throws: 'setTimeout(() => { throw new Error("broken") })',
  'vanishes without a word': 'close()',
})) {
  test(`when the worker ${how}, the answer still comes, and a new worker starts`, async ({
    page,
    expectedErrors,
  }) => {
    expectedErrors.push(/broken|^undefined$/);
    await openGame(page, HARD_GAME);
    const started = page.waitForEvent('worker');
    await button(page, 'hint').click();
    await expect(page.locator('[data-hinted]').first()).toBeAttached();
    await (await started).evaluate(`onmessage = () => { ${death} }; 0`);

    await button(page, 'deal').click();
    await button(page, 'hint').click();
    await expect(page.locator('[data-hinted]').first()).toBeAttached();
    const restarted = page.waitForEvent('worker');
    await askSolver(page);
    await restarted;
  });
}

for (const [action, chunk, arrives] of [
  ['menu', /Panels/, '[role="dialog"]'],
  ['hint', /adviser/, '[data-hinted]'],
  ['hint', /worker-source|jobs/, '[data-hinted]'],
] as const) {
  test(`when ${chunk.source} fails to load, play goes on and a retry works`, async ({
    page,
    expectedErrors,
  }) => {
    expectedErrors.push(/Failed to load resource/);
    await openDeal(page, 1, 7);
    await page.route(chunk, (route) => route.abort());
    await button(page, action).click();
    await expect(statusRegion(page)).toContainText('did not load');
    await button(page, 'deal').click();
    await expect(stat(page, 'moves')).toHaveText('1');

    await button(page, action).click();
    await expect(statusRegion(page)).toContainText('did not load');
    await page.unroute(chunk);
    await button(page, 'retry').click();
    await expect(page.locator(arrives).first()).toBeAttached();
  });
}

test('a mixed run is carried whole at once, with no further script', async ({ page }) => {
  await openGame(page, reduce(CHOICES, move(0, 1)), { defaultSettings: { mixedRuns: true } });
  await page.route(/\.js/, (route) => route.abort());
  await dragCards(page, move(1, 9, 2));
  expect(await pile(page, 9).count()).toBe(2);
  await expect(statusRegion(page)).toContainText('Carried in 3 moves.');
});

test('a deal of the chosen grade needs no further script', async ({ page }) => {
  await openGame(page, FRESH, { defaultSettings: { grade: 'hard' } });
  await page.route('**/*.js', () => {});
  for (let game = 0; game < 5; game++) {
    await page.evaluate(() => window['harness'].spider.newGame());
    expect(gradeOf(1, (await dealOnTable(page)).deal)).toBe('hard');
  }
});

test('a prompt whose words do not load says so, and a retry shows it', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/);
  await page.route(/coach/, (route) => route.abort());
  await openDeal(page, 1, 7);
  await expect(statusRegion(page)).toContainText('did not load');
  await page.unroute(/coach/);
  await button(page, 'retry').click();
  await expect(page.locator('[data-marked]').first()).toBeAttached();
});

test('a link whose reader does not load says so, and a retry opens it', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/);
  await openGame(page, FRESH);
  await page.route(/links/, (route) => route.abort());
  await page.evaluate((link) => window['harness'].spider.openLink(link), formatLink(CHOICES).value);
  await expect(statusRegion(page)).toContainText('did not load');
  await page.unroute(/links/);
  await button(page, 'retry').click();
  await expectTable(page, CHOICES);
});

test('an error while drawing stays in the component, and the game survives', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/broken/, /The above error/);
  await openGame(page, FRESH, { storageKey: 'fault' });
  await page.evaluate(() => {
    const { appendChild } = Node.prototype;
    Node.prototype.appendChild = function (child) {
      if (window['isMended'] || !child.matches?.('path')) return appendChild.call(this, child);
      throw new Error('broken');
    };
  });
  await button(page, 'deal').click();
  await expect(page.locator('[data-spider]').getByRole('alert')).toContainText('Your game is safe');
  await page.evaluate(() => (window['isMended'] = true));
  await button(page, 'retry').click();
  await expectTable(page, reduce(FRESH, { type: 'deal' }));
  await page.reload();
  await expectTable(page, reduce(FRESH, { type: 'deal' }));
});
