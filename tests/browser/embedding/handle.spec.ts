import {
  loadGame,
  move,
  newGame,
  ONE_FROM_WIN,
  reduce,
  saveGame,
  solve,
  status,
} from '../support/games';
import { askSolver } from '../support/solver';
import { stored } from '../support/stored';
import { button, expectTable, statusRegion } from '../support/table';
import { expect, test } from '../support/test';
import { callsOf, openHost, savedBy, show } from './host-page';

test('the `ref` starts a deal, sends actions, asks for a hint and reads the game', async ({
  page,
}) => {
  const box = await openHost(page);
  await show(box);
  const deal = newGame({ suits: 2, deal: 123 });
  await box.evaluate((box) => box.spider.newGame({ suits: 2, deal: 123 }));
  await expectTable(box, deal);
  expect(await box.evaluate((box) => box.spider.dispatch({ type: 'undo' }))).toBe(
    'nothing-to-undo',
  );

  const { action } = await box.evaluate((box) => box.spider.hint());
  await expect(box.locator('[data-hinted]').first()).toBeVisible();
  expect(await box.evaluate((box, action) => box.spider.dispatch(action), action)).toBeNull();
  await expectTable(box, reduce(deal, action));
  expect(await savedBy(box)).toBe(saveGame(reduce(deal, action)));

  await box.evaluate((box) => box.spider.focus());
  await page.keyboard.press('u');
  await expectTable(box, [action, { type: 'undo' }].reduce(reduce, deal));
});

test('`onWin` carries the result, with a save that core replays', async ({ page }) => {
  const deal = newGame({ suits: 1, deal: 1 });
  const { actions } = solve(deal, { maxNodes: 1_000_000 });
  const box = await openHost(page);
  await show(box, deal);
  await box.evaluate((box, actions) => actions.forEach(box.spider.dispatch), actions);
  const { wins } = await callsOf(box);
  expect(wins).toEqual([
    {
      suits: 1,
      deal: 1,
      score: 1300 - actions.length,
      moves: actions.length,
      timeMs: expect.any(Number),
      helped: false,
      save: saveGame(actions.reduce(reduce, deal)),
    },
  ]);
  expect(status(loadGame(wins[0].save).value)).toBe('won');
});

test('`onWin` says when the solver helped', async ({ page }) => {
  const box = await openHost(page);
  await show(box, ONE_FROM_WIN);
  await button(box, 'menu').click();
  await button(box, 'can-win').click();
  await expect(button(box, 'show')).toBeVisible();
  await box.evaluate((box, action) => box.spider.dispatch(action), move(1, 0));
  expect((await callsOf(box)).wins).toMatchObject([{ helped: true, deal: null }]);
});

for (const delayMs of [null, 15]) {
  test(`a store that answers ${delayMs ? 'later' : 'at once'} replaces the browser’s`, async ({
    page,
  }) => {
    const box = await openHost(page);
    const mount = () =>
      box.evaluate((box, delayMs) => {
        const items = (window.items ??= new Map());
        const answer = (run) =>
          delayMs ? new Promise((done) => setTimeout(() => done(run()), delayMs)) : run();
        const storage = {
          getItem: (key) => answer(() => items.get(key) ?? null),
          setItem: (key, value) => answer(() => void items.set(key, value)),
          removeItem: (key) => answer(() => void items.delete(key)),
        };
        box.root?.unmount();
        box.root = undefined;
        harness.show(box, { storage, storageKey: 'player-7', defaultSuits: 2 });
      }, delayMs);

    await mount();
    await expect(box.locator('[data-card]')).toHaveCount(104);
    await button(box, 'deal').click();
    await button(box, 'deal').click();
    const played = loadGame(await savedBy(box)).value;
    expect(await box.evaluate((box) => box.spider.flush())).toBe(true);
    const keys = await page.evaluate(() => [...window.items.keys()]);
    expect(keys.filter((key) => !key.startsWith('player-7:'))).toEqual([]);

    await mount();
    await expectTable(box, played);
    await expect.poll(() => stored(page)).toEqual({});
  });
}

test('`storageKey={null}` stores nothing', async ({ page }) => {
  const box = await openHost(page);
  await show(box, undefined, { storageKey: null });
  await button(box, 'deal').click();
  expect((await callsOf(box)).changes).toBe(1);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test('a `newGame()` from `onChange` ends a solution that is playing', async ({ page }) => {
  const box = await openHost(page);
  await show(box, newGame({ suits: 1, deal: 7 }));
  await box.evaluate((box) =>
    harness.show(box, { onChange: () => box.spider.newGame({ suits: 2, deal: 5 }) }),
  );
  await askSolver(page);
  await button(page, 'show').click();
  await expect(box.locator('[data-spider]')).toHaveAttribute('data-suits', '2');
  await expect(button(box, 'pause')).toHaveCount(0);
  await page.waitForTimeout(1500);
  await expectTable(box, newGame({ suits: 2, deal: 5 }));
  await expect(statusRegion(box)).toHaveText(/^Difficulty: 2 suits\s*Your other game is kept.$/);
});
