import {
  CHOICES,
  DEAD_END,
  move,
  newGame,
  ONE_FROM_FLY_OFF,
  ONE_FROM_WIN,
  position,
  reduce,
} from '../support/games';
import {
  button,
  cardPoint,
  centre,
  clickCard,
  columnPoint,
  dragCards,
  expectTable,
  openGame,
  pile,
  settled,
  stat,
  statusRegion,
} from '../support/table';
import { expect, test } from '../support/test';

test('a click sends a card to its own suit, and says what happened', async ({ page }) => {
  await openGame(page, CHOICES);
  await clickCard(page, 0);
  await expectTable(page, reduce(CHOICES, move(0, 2)));
  await expect(stat(page, 'score')).toHaveText('899');
  await expect(statusRegion(page)).toHaveText(
    'Moved 7 of hearts from column 1 to column 3. Column 1 turns over: 3 of hearts.',
  );
});

test('a card that cannot move says why, and costs nothing', async ({ page }) => {
  await openGame(page, CHOICES);
  await clickCard(page, 5, 2);
  await expect(statusRegion(page)).toContainText('only if they run down in one suit');
  await clickCard(page, 0, 3);
  await expect(statusRegion(page)).toContainText('face down');
  await clickCard(page, 6);
  await expect(statusRegion(page)).toContainText('already heads a column');
  await button(page, 'deal').click();
  await expect(statusRegion(page)).toContainText('Fill every empty column');
  await button(page, 'undo').click();
  await expect(statusRegion(page)).toContainText('nothing to undo');
  await expectTable(page, CHOICES);
});

test('a drag lights the legal columns, its own suit most, and may miss a little', async ({
  page,
}) => {
  await openGame(page, CHOICES);
  const start = await cardPoint(page, 0);
  const target = await columnPoint(page, 1);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(target.x - 70, target.y + 150, { steps: 3 });
  const lit = await page
    .locator('[data-target]')
    .evaluateAll((columns: HTMLElement[]) =>
      columns.map(({ dataset }) => [dataset.column, dataset.target]),
    );
  expect(lit).toEqual([
    ['1', 'other'],
    ['2', 'same-suit'],
    ['9', 'other'],
  ]);
  await page.mouse.up();
  await expectTable(page, reduce(CHOICES, move(0, 1)));
  await expect(page.locator('[data-target]')).toHaveCount(0);
});

test('a wrong drop glides back and says why; so does Escape', async ({ page }) => {
  await openGame(page, CHOICES);
  const home = await cardPoint(page, 0);
  await page.evaluate(() => {
    addEventListener('pointerup', () => (window['gliding'] = document.getAnimations().length));
  });
  await dragCards(page, move(0, 5));
  expect(await page.evaluate(() => window['gliding'])).toBeGreaterThan(0);
  await expect(statusRegion(page)).toContainText('next rank up');
  await settled(page);
  expect(await cardPoint(page, 0)).toEqual(home);

  await page.mouse.move(home.x, home.y);
  await page.mouse.down();
  await page.mouse.move(home.x + 125, home.y, { steps: 3 });
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await settled(page);
  expect(await cardPoint(page, 0)).toEqual(home);
  await expectTable(page, CHOICES);
});

test('a card that is dragged across the score passes over it', async ({ page }) => {
  await openGame(page, CHOICES);
  const start = await cardPoint(page, 0);
  const score = await centre(stat(page, 'score'));
  const onTop = () =>
    page.evaluate(({ x, y }) => ({ ...document.elementFromPoint(x, y).dataset }), score);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(score.x, score.y, { steps: 3 });
  await expect.poll(onTop).toMatchObject({ face: '7H' });
  await page.keyboard.press('Escape');
  await expect.poll(onTop).toEqual({ stat: 'score' });
});

test('a key pressed in mid-drag ends the drag', async ({ page }) => {
  const moved = reduce(CHOICES, move(7, 0));
  await openGame(page, moved);
  const start = await cardPoint(page, 0, 2);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(start.x + 60, start.y, { steps: 2 });
  await page.keyboard.press('u');
  await page.mouse.move(start.x + 125, start.y);
  await page.mouse.up();
  await expectTable(page, reduce(moved, { type: 'undo' }));
  await expect(page.locator('[data-lifted]')).toHaveCount(0);
});

test('a double click moves one card, and deals once', async ({ page }) => {
  await openGame(page, CHOICES);
  const { x, y } = await cardPoint(page, 0);
  await page.mouse.dblclick(x, y);
  await expectTable(page, reduce(CHOICES, move(0, 2)));

  const fresh = newGame({ suits: 1, deal: 1 });
  await openGame(page, fresh);
  const stock = await centre(page.locator('[data-stock]'));
  await page.mouse.dblclick(stock.x, stock.y);
  await expectTable(page, reduce(fresh, { type: 'deal' }));
  await expect(page.locator('[data-stock]')).toHaveText('4');
});

test('a deal is staggered, and input does not wait for it', async ({ page }) => {
  const fresh = newGame({ suits: 4, deal: 1 });
  await openGame(page, fresh);
  const delays = await page.evaluate(() => {
    window['harness'].spider.dispatch({ type: 'deal' });
    const flights = document
      .getAnimations()
      .filter(({ effect }) => 'translate' in effect.getKeyframes()[0]);
    flights.forEach((flight) => flight.pause());
    return flights.map((flight) => flight.effect!.getTiming().delay);
  });
  expect(new Set(delays).size).toBe(10);
  // The cards are frozen over the stock, yet a click where the 9 of spades belongs plays it.
  const column = await columnPoint(page, 4);
  const { y } = await cardPoint(page, 4, 2);
  await page.mouse.click(column.x, y + 40);
  await expect(stat(page, 'moves')).toHaveText('2');
});

test('a card turns over even where the host has switched CSS animations off', async ({ page }) => {
  await openGame(page, CHOICES);
  await page.addStyleTag({ content: '* { animation: none !important }' });
  const colourAtFirst = await page.evaluate(() => {
    window['harness'].spider.dispatch({ type: 'move', from: 0, to: 2, count: 1 });
    return getComputedStyle(document.querySelector('[data-pile="0"][data-face]')!).color;
  });
  expect(colourAtFirst).toBe('rgba(0, 0, 0, 0)');
  await expect(page.locator('[data-pile="0"][data-face]')).not.toHaveCSS('color', colourAtFirst);
});

test('a finished run sweeps card by card to the top left, and undo brings it back', async ({
  page,
}) => {
  await openGame(page, ONE_FROM_FLY_OFF);
  await page.waitForLoadState('networkidle');
  const landings = await page.evaluate(() => {
    window['harness'].spider.dispatch({ type: 'move', from: 1, to: 0, count: 3 });
    return [...document.querySelectorAll('[data-pile="done"]')].flatMap((card) =>
      card.getAnimations().map((flight) => flight.effect!.getComputedTiming().endTime),
    );
  });
  expect(new Set(landings).size).toBe(13);
  await settled(page);
  const done = (await page.locator('[data-done]').boundingBox())!;
  const king = (await page.locator('[data-pile="done"][data-index="78"]').boundingBox())!;
  expect(done.x + done.y).toBeLessThan(80);
  expect(king.x + king.width).toBeLessThanOrEqual(done.x + done.width + 1);
  expect(Math.abs(king.y - done.y)).toBeLessThan(2);

  await button(page, 'undo').click();
  await expectTable(page, reduce(reduce(ONE_FROM_FLY_OFF, move(1, 0, 3)), { type: 'undo' }));
});

test('undo in mid-flight leaves every card in its place', async ({ page }) => {
  await openGame(page, ONE_FROM_FLY_OFF);
  const boxes = () =>
    page
      .locator('[data-card]')
      .evaluateAll((cards: HTMLElement[]) =>
        cards
          .map(
            (card) =>
              `${card.id} ${card.style.zIndex} ${JSON.stringify(card.getBoundingClientRect())}`,
          )
          .sort(),
      );
  const before = await boxes();
  await clickCard(page, 1, 3);
  await page.waitForTimeout(600);
  await page.keyboard.press('u');
  await expect.poll(boxes).toEqual(before);
  await page.waitForTimeout(900);
  expect(await boxes()).toEqual(before);
});

test('a win is celebrated, and any input skips to the win screen', async ({ page }) => {
  await openGame(page, ONE_FROM_WIN);
  await clickCard(page, 1);
  await expect(page.locator('[data-spider]')).toHaveAttribute('data-status', 'won');
  await expect(page.locator('.spider-stage *').first()).toBeAttached();
  await page.keyboard.press('x');
  await expect(page.locator('.spider-stage')).toHaveCount(0, { timeout: 1000 });
  await expect(page.getByRole('dialog')).toContainText('1299');
});

test('the celebration lies over the figures and the cards', async ({ page }) => {
  await openGame(page, ONE_FROM_WIN);
  const points = [await centre(stat(page, 'score')), await centre(button(page, 'deal'))];
  await clickCard(page, 1);
  const covers = await page.locator('.spider-stage').evaluate((stage, points) => {
    stage.style.pointerEvents = 'auto';
    return points.map(({ x, y }) => stage.contains(document.elementFromPoint(x, y)));
  }, points);
  expect(covers).toEqual([true, true]);
});

test('with reduced motion nothing flies', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openGame(page, ONE_FROM_FLY_OFF);
  const flying = await page.evaluate(() => {
    window['harness'].spider.dispatch({ type: 'move', from: 1, to: 0, count: 3 });
    return document.getAnimations().length;
  });
  expect(flying).toBe(0);
  await expect(pile(page, 'done')).toHaveCount(91);
});

test('a dead end is announced, with the ways out', async ({ page }) => {
  await openGame(page, DEAD_END);
  await expect(page.locator('[data-spider]')).toHaveAttribute('data-status', 'stuck');
  await expect(statusRegion(page)).toContainText('Dead end');
  await expect(page.locator('.spider-offers button')).toHaveText([
    'Undo',
    'Take me back',
    'Restart',
    'New game',
  ]);
  await button(page, 'new').click();
  await expect(page.locator('[data-spider]')).toHaveAttribute('data-status', 'playing');
});

test('nothing in the DOM gives a hidden card away', async ({ page }) => {
  const markup = async (hidden: string) => {
    await openGame(
      page,
      position(`1: [${hidden}] KS QS JS TS 9S 8S 7S 6S 5S\n2: AS\ndone: S S S S S S S`),
    );
    return page.locator('[data-spider]').innerHTML();
  };
  expect(await markup('2S 3S 4S')).toBe(await markup('4S 2S 3S'));
});
