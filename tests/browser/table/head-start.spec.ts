import type { Page } from '@playwright/test';
import { CHOICES, move, reduce, view, type Game } from '../support/games';
import { cardPoint, columnPoint, columnsOf, expectTable, openGame } from '../support/table';
import { expect, test } from '../support/test';

/** A click on the 7♥ of column 1 sends it to column 3, and turns the 3♥ over. */
const MOVED = reduce(CHOICES, move(0, 2));

async function pressFirstColumn(page: Page) {
  await openGame(page, CHOICES);
  const { x, y } = await cardPoint(page, 0);
  await page.mouse.move(x, y);
  await page.mouse.down();
}

const animationStates = (page: Page) =>
  page.evaluate(() => document.getAnimations().map(({ playState }) => playState));

/** Everything about each card of the columns that shows or is read out. */
const cardsAsDrawn = (page: Page) =>
  page.locator('[data-column] > [data-card]').evaluateAll((cards) =>
    cards.map((card) => {
      const { x, y, width } = card.getBoundingClientRect();
      const { zIndex, color, background } = getComputedStyle(card);
      const column = card.parentElement!.ariaLabel;
      return [x, y, width, zIndex, color, background, card.textContent, card.ariaLabel, column];
    }),
  );

async function expectAsIfOpened(page: Page, game: Game) {
  const fresh = await page.context().newPage();
  await fresh.setViewportSize(page.viewportSize()!);
  await openGame(fresh, game);
  const wanted = await cardsAsDrawn(fresh);
  await fresh.close();
  await expectTable(page, game);
  await expect.poll(() => cardsAsDrawn(page)).toEqual(wanted);
  expect(await animationStates(page)).toEqual([]);
}

test('a press readies the glide, and neither moves a card nor shows a hidden one', async ({
  page,
}) => {
  await openGame(page, CHOICES);
  const start = await cardPoint(page, 0);
  const hidden = page.locator('[data-card]:not([data-face])');
  const markup = () => hidden.evaluateAll((cards) => cards.map((card) => card.outerHTML));
  const before = await markup();
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  expect(await animationStates(page)).toEqual(['paused']);
  expect(await cardPoint(page, 0)).toEqual(start);
  expect(await markup()).toEqual(before);
  await expectTable(page, CHOICES);
});

test('the public attributes and figures are right within the release itself', async ({ page }) => {
  await pressFirstColumn(page);
  await page.evaluate(() =>
    addEventListener('pointerup', () => {
      const columns = Array.from({ length: 10 }, () => []);
      for (const { dataset } of document.querySelectorAll('[data-column] [data-card]')) {
        columns[dataset.pile][dataset.index] = dataset.face ?? '?';
      }
      window.atRelease = {
        columns: columns.map((faces) => faces.join(' ')),
        moves: document.querySelector('[data-stat="moves"]').innerText,
        animations: document.getAnimations().map(({ playState }) => playState),
      };
    }),
  );
  await page.mouse.up();
  expect(await page.evaluate(() => window.atRelease)).toEqual({
    columns: columnsOf(MOVED),
    moves: String(view(MOVED).moves),
    // The turn starts later.
    animations: ['running'],
  });
  await expectAsIfOpened(page, MOVED);
});

test('the glide that the press built is not started again when the rest is drawn', async ({
  page,
}) => {
  await pressFirstColumn(page);
  await page.evaluate(() => {
    window.landing = document.getAnimations()[0].finished.then(
      () => 'finished',
      () => 'cancelled',
    );
  });
  await page.mouse.up();
  expect(await page.evaluate(() => window.landing)).toBe('finished');
});

for (const action of [{ type: 'undo' }, move(0, 5), move(2, 9, 3)] as const) {
  test(`${JSON.stringify(action)} before the first frame is drawn too`, async ({ page }) => {
    await pressFirstColumn(page);
    await page.evaluate(
      (action) => addEventListener('pointerup', () => window.harness.spider.dispatch(action)),
      action,
    );
    await page.mouse.up();
    expect(reduce(MOVED, action)).not.toBe(MOVED);
    await expectAsIfOpened(page, reduce(MOVED, action));
  });
}

test('with the timers stalled, the table is drawn by the time that the cards land', async ({
  page,
}) => {
  await page.clock.install();
  await pressFirstColumn(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.mouse.up();
  await expect(page.locator('[data-face="3H"][data-pile="0"]')).toHaveText('3');
  await page.clock.resume();
  await expectAsIfOpened(page, MOVED);
});

test('a move made elsewhere during the press changes where the click goes', async ({ page }) => {
  await pressFirstColumn(page);
  await page.evaluate((action) => window.harness.spider.dispatch(action), move(7, 9));
  await page.evaluate((action) => window.harness.spider.dispatch(action), move(2, 7));
  await page.mouse.up();
  const game = [move(7, 9), move(2, 7), move(0, 7)].reduce(reduce, CHOICES);
  expect(view(game).moves).toBe(3);
  await expectAsIfOpened(page, game);
});

test('a press that becomes a drag goes where it is dropped', async ({ page }) => {
  await pressFirstColumn(page);
  const { x, y } = await columnPoint(page, 1);
  await page.mouse.move(x, y, { steps: 3 });
  await page.mouse.up();
  await expectAsIfOpened(page, reduce(CHOICES, move(0, 1)));
});

for (const [name, interrupt] of Object.entries({
  Escape: (page: Page) => page.keyboard.press('Escape'),
  'a resize': async (page: Page) => {
    await page.setViewportSize({ width: 900, height: 700 });
    await expect.poll(() => animationStates(page)).toEqual([]);
  },
})) {
  test(`a press ended by ${name} leaves nothing behind`, async ({ page }) => {
    await pressFirstColumn(page);
    await interrupt(page);
    await page.mouse.up();
    await expectAsIfOpened(page, CHOICES);
  });
}
