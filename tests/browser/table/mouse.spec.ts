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
  freezeTime,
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
  await page.mouse.move(target.x - 50, target.y + 150, { steps: 3 });
  const lit = await page
    .locator('[data-target]')
    .evaluateAll((ends: HTMLElement[]) =>
      ends.map(({ dataset, parentElement }) => [parentElement!.dataset.column, dataset.target]),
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

test('a wrong drop goes back and says why; so does Escape', async ({ page }) => {
  await openGame(page, CHOICES);
  const home = await cardPoint(page, 0);
  await dragCards(page, move(0, 5));
  await expect(statusRegion(page)).toContainText('The 7 of hearts can only go on an 8');
  await expect.poll(() => cardPoint(page, 0)).toEqual(home);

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

test('input does not wait for a deal to land', async ({ page }) => {
  await openGame(page, newGame({ suits: 4, deal: 1 }));
  const last = await cardPoint(page, 4);
  await freezeTime(page);
  await page.evaluate(() => window['harness'].spider.dispatch({ type: 'deal' }));
  // The cards are still over the stock, yet a click where the 9 of spades belongs plays it.
  expect((await cardPoint(page, 4)).y).toBeLessThan(last.y - 100);
  await page.mouse.click(last.x, last.y + 40);
  await expect(stat(page, 'moves')).toHaveText('2');
});

test('a finished run flies to its place at the top left, and undo brings it back', async ({
  page,
}) => {
  await openGame(page, ONE_FROM_FLY_OFF);
  const king = page.locator('[data-pile="done"][data-index="78"]');
  const before = await page.locator('[data-pile="0"][data-face="KS"]').boundingBox();
  const thaw = await freezeTime(page);
  await clickCard(page, 1, 3);
  expect((await king.boundingBox())!.y).toBeCloseTo(before!.y, -1);
  await thaw();
  await settled(page);
  const done = (await page.locator('[data-done]').boundingBox())!;
  const landed = (await king.boundingBox())!;
  expect(done.x + done.y).toBeLessThan(80);
  expect(landed.x + landed.width).toBeLessThanOrEqual(done.x + done.width + 1);
  expect(Math.abs(landed.y - done.y)).toBeLessThan(2);
  await expect(page.locator('[data-done]')).toHaveAccessibleName('Finished runs: 7 of 8');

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
          .map((card) => `${card.dataset.card} ${JSON.stringify(card.getBoundingClientRect())}`)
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

test('after a win, Undo and Hint look disabled', async ({ page }) => {
  await openGame(page, ONE_FROM_WIN, { features: { winDialog: false } });
  const strength = (action: string) =>
    button(page, action)
      .locator('span')
      .evaluate((label) => Number(getComputedStyle(label).opacity));
  expect(await strength('hint')).toBe(1);
  await clickCard(page, 1);
  await expect(page.locator('[data-spider]')).toHaveAttribute('data-status', 'won');
  expect(await strength('undo')).toBeLessThan(0.6);
  expect(await strength('hint')).toBeLessThan(0.6);
});

test('with reduced motion, or animation set to off, a card is in its place at once', async ({
  page,
}) => {
  for (const how of ['device', 'setting']) {
    await page.emulateMedia({ reducedMotion: how === 'device' ? 'reduce' : 'no-preference' });
    await openGame(page, ONE_FROM_FLY_OFF, { storageKey: how });
    await page.evaluate(() =>
      localStorage.setItem('setting:settings', '{"version":1,"speed":"off"}'),
    );
    await freezeTime(page);
    await clickCard(page, 1, 3);
    await expect(pile(page, 'done')).toHaveCount(91);
    const done = (await page.locator('[data-done]').boundingBox())!;
    expect((await pile(page, 'done').last().boundingBox())!.y).toBeCloseTo(done.y, 0);
  }
});

test('a dead end is announced, with a way out', async ({ page }) => {
  await openGame(page, DEAD_END);
  await expect(page.locator('[data-spider]')).toHaveAttribute('data-status', 'stuck');
  await expect(statusRegion(page)).toContainText('Dead end');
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
