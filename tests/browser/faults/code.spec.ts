// Code that dies, does not arrive, or throws.
import { openDeal } from '../support/demo';
import { newGame, reduce } from '../support/games';
import { ask, HARD_GAME } from '../support/solver';
import { button, expectTable, openGame, stat, statusRegion } from '../support/table';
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
    await ask(page, 'can-win');
    await restarted;
  });
}

for (const [action, chunk, arrives] of [
  ['menu', /Dialogs/, '[role="dialog"]'],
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
