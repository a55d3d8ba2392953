import type { Page } from '@playwright/test';
import { PUZZLE, WON_GAME } from '../../../examples/article/games';
import { gameAt, move } from '../support/games';
import { cardPoint, columnsOf, columnsOnScreen, dragCards } from '../support/table';
import { expect, PHONE, test } from '../support/test';
import { expectAccessible, hydrate, open, serve } from './site';

test.use({ reducedMotion: 'reduce' });

const figure = (page: Page, index: number) => page.getByRole('figure').nth(index);
const expectCards = (scope, game) =>
  expect.poll(() => columnsOnScreen(scope)).toEqual(columnsOf(game));

test('the article is whole before its script runs, and keeps its height after', async ({
  page,
}) => {
  await serve(page, 'article');
  await expectCards(figure(page, 2), gameAt(WON_GAME, 0));
  await expectCards(figure(page, 3), PUZZLE);
  await expect(figure(page, 0).locator('[data-column]')).toHaveCount(3);
  await expect(
    page.getByRole('img', { name: 'Arrow: 7 of spades, run of 2 from column 2 to column 3.' }),
  ).toBeVisible();
  await expect(
    page.getByRole('img', { name: 'Column 2: 1 face down, 2 of hearts (marked)' }),
  ).toBeVisible();

  const before = await page.getByRole('article').boundingBox();
  await hydrate(page);
  expect(await page.getByRole('article').boundingBox()).toEqual(before);
  await expectAccessible(page);
});

test('the replay steps forward and back, and jumps to the win', async ({ page }) => {
  await open(page, 'article');
  const replay = figure(page, 2);
  for (const [name, step] of [
    ['Back', 0],
    ['Next', 1],
    ['Next', 2],
    ['Back', 1],
  ] as const) {
    await replay.getByRole('button', { name }).click();
    await expectCards(replay, gameAt(WON_GAME, step));
  }
  await replay.getByRole('slider').press('End');
  await expect(replay.getByRole('status')).toHaveText('101 of 101');
  await expect(replay.locator('[data-status="won"] [data-pile="done"]')).toHaveCount(104);
  await replay.getByRole('slider').fill('40');
  await expectCards(replay, gameAt(WON_GAME, 40));
});

test('the puzzle sends a wrong move back, and takes the right ones', async ({ page }) => {
  await open(page, 'article');
  const puzzle = figure(page, 3);
  await puzzle.scrollIntoViewIfNeeded();
  const home = await cardPoint(puzzle, 1, 4);
  await dragCards(page, move(1, 3, 4), puzzle);
  await expect(puzzle.getByText('Not that one. Moves left: 3')).toBeVisible();
  await expectCards(puzzle, PUZZLE);
  await expect.poll(() => cardPoint(puzzle, 1, 4)).toEqual(home);

  for (const right of [move(5, 1, 3), move(0, 3), move(1, 0, 7)]) {
    await dragCards(page, right, puzzle);
  }
  await expect(puzzle.getByText('Solved!')).toBeVisible();
  await puzzle.getByRole('button', { name: 'Start again' }).click();
  await expectCards(puzzle, PUZZLE);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the article fits, and taps solve the puzzle', async ({ page }) => {
    await open(page, 'article');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    const puzzle = figure(page, 3);
    await puzzle.scrollIntoViewIfNeeded();
    for (const [from, count] of [
      [0, 1],
      [1, 4],
      [5, 3],
    ]) {
      const { x, y } = await cardPoint(puzzle, from, count);
      await page.touchscreen.tap(x, y);
    }
    await expect(puzzle.getByText('Solved!')).toBeVisible();
  });
});
