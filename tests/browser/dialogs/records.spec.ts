import type { Page } from '@playwright/test';
import { openGame, statusRegion } from '../support/table';
import { expect, test } from '../support/test';
import { dialog, figure, fromMenu, PLAIN, play, win, winningLine } from './support';

test.use(PLAIN);

async function expectFigures(page: Page, figures: Record<string, number | string>) {
  for (const [name, value] of Object.entries(figures)) {
    await expect(figure(page, name), name).toHaveText(String(value));
  }
}

test('the records page tells wins, helped wins and games given up apart', async ({ page }) => {
  await openGame(page);
  const [first, second] = [await win(page, 29), await win(page, 3)];
  const moves = Math.min(first, second);
  await play(page, 4, [{ type: 'deal' }]);
  await fromMenu(page, 'new', 'confirm');

  await play(page, 5, []);
  await fromMenu(page, 'can-win', 'confirm');
  await expect(statusRegion(page)).toContainText('can still be won');
  await fromMenu(page);
  await expect(dialog(page).locator('[data-helped]')).toHaveText('Assisted');
  await page.keyboard.press('Escape');
  await play(page, 5, winningLine(5));
  await expect(dialog(page)).toContainText('counted separately');

  await page.reload();
  await fromMenu(page, 'my-games', 'records');
  await expectFigures(page, {
    played: 4,
    wins: 2,
    winRate: '67%',
    recentWinRate: '67%',
    unaidedWins: 2,
    helpedWins: 1,
  });
  await expectFigures(page, {
    bestScore: 1300 - moves,
    fewestMoves: moves,
    averageMoves: Math.round((first + second) / 2),
  });
  await expectFigures(page, { currentStreak: 0, longestStreak: 2 });
  await expect(figure(page, 'fastest')).toHaveText(/^\d+:\d\d$/);
  await expect(dialog(page).getByRole('listitem')).toHaveText([
    /Won\./,
    /Won\./,
    /Given up\. Score 499, 1 move,/,
    /Assisted win/,
  ]);
  await page.getByRole('radio', { name: '2 suits' }).check();
  await expectFigures(page, { played: 0, bestScore: '–' });
});
