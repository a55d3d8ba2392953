import type { Page } from '@playwright/test';
import { dialog, fromMenu, play, SEARCH } from '../dialogs/support';
import { fingersOn } from '../support/fingers';
import { gameAt, legalMoves, newGame, puzzlesOf, reduce } from '../support/games';
import {
  button,
  cardPoint,
  columnPoint,
  columnsOf,
  columnsOnScreen,
  dragCards,
  expectTable,
  openGame,
} from '../support/table';
import { expect, PHONE, test } from '../support/test';

test.use({ reducedMotion: 'reduce' });

const DEAL = { type: 'deal' } as const;
const HASTY = [DEAL, DEAL, DEAL].reduce(reduce, newGame({ suits: 1, deal: 29 }));
const PUZZLES = puzzlesOf(HASTY);

const verdict = (page: Page, name: string) => page.locator(`[data-verdict="${name}"]`);
const hiddenCards = (page: Page) =>
  dialog(page).locator('[data-column] [data-card]:not([data-face])');

async function openPuzzles(page: Page, props = {}) {
  await openGame(page, HASTY, props);
  await fromMenu(page, 'review');
  await button(page, 'puzzles').click(SEARCH);
  await expect(verdict(page, 'open')).toBeVisible();
}

test('by keyboard: each puzzle of the review is solved, and the game is as it was', async ({
  page,
}) => {
  expect(PUZZLES.length).toBeGreaterThan(1);
  await openPuzzles(page);
  for (const { step, solution } of PUZZLES) {
    await expect(dialog(page).locator('.spider-field')).toBeFocused();
    expect(await columnsOnScreen(dialog(page))).toEqual(columnsOf(gameAt(HASTY, step)));
    const hidden = await hiddenCards(page).count();
    await page.keyboard.press('d');
    await expect(dialog(page)).toContainText('You can’t deal in a puzzle.');
    for (const { from, to } of solution) {
      for (const key of [(from + 1) % 10, 'Enter', (to + 1) % 10, 'Enter']) {
        await page.keyboard.press(String(key));
      }
    }
    await expect(verdict(page, 'solved')).toContainText(`Solved in ${solution.length} moves!`);
    await expect(hiddenCards(page)).toHaveCount(hidden);
    await page.keyboard.press('Enter');
  }
  await expect(dialog(page).getByRole('heading')).toHaveText('Review');
  await button(page, 'close').press('Enter');
  await expectTable(page, HASTY);
});

test('by mouse: a wrong try is told at once, and Escape first puts a lifted card back', async ({
  page,
}) => {
  await openPuzzles(page);
  await page.keyboard.press('Enter');
  await expect(dialog(page).locator('[data-lifted]').first()).toBeAttached();
  await page.keyboard.press('Escape');
  await expect(dialog(page).locator('[data-lifted]')).toHaveCount(0);

  let game = gameAt(HASTY, PUZZLES[0].step);
  const [first] = PUZZLES[0].solution;
  for (let moves = 0; moves < 8 && (await verdict(page, 'open').count()); moves++) {
    const idle = legalMoves(game).findLast(({ from }) => from !== first.from)!;
    await dragCards(page, idle, dialog(page));
    game = reduce(game, idle);
    await expect.poll(() => columnsOnScreen(dialog(page))).toEqual(columnsOf(game));
  }
  await expect(verdict(page, 'out-of-reach')).toBeVisible();
  await button(page, 'try-again').click();
  await expect(verdict(page, 'open')).toContainText('It can be done in');
});

test.describe('on a phone, in Vietnamese', () => {
  test.use(PHONE);

  test('a finger solves one of the day’s puzzles, after a nudge', async ({ page }) => {
    await page.clock.setFixedTime(new Date('2027-03-16T12:00'));
    const [{ solution }, ...others] = puzzlesOf(gameAt(HASTY, 2));
    expect(others).toEqual([]);
    await openGame(page, undefined, { locale: 'vi' });
    await play(page, 29, [DEAL, DEAL]);
    await fromMenu(page, 'new', 'confirm');
    await fromMenu(page, 'daily');
    await button(page, 'puzzle').tap(SEARCH);
    await button(page, 'nudge').tap();
    await expect(verdict(page, 'open')).toContainText('Nước tới hãy đi');

    const fingers = await fingersOn(page);
    for (const { from, to, count } of solution) {
      await fingers.drag(
        await cardPoint(dialog(page), from, count),
        await columnPoint(dialog(page), to),
      );
    }
    await expect(verdict(page, 'solved')).toContainText('Không có cách nào ngắn hơn');
    for (const action of ['try-again', 'next-puzzle']) {
      await expect(button(page, action)).toBeInViewport({ ratio: 1 });
    }
    await button(page, 'next-puzzle').tap();
    await expect(button(page, 'puzzle')).toBeVisible(SEARCH);
  });
});
