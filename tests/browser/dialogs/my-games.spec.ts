import { openDeal } from '../support/demo';
import { newGame, reduce } from '../support/games';
import { button, expectTable, openGame, stat, statusRegion } from '../support/table';
import { expect, test } from '../support/test';
import { dealOnTable, dialog, figure, fromMenu, PLAIN, play, win } from './support';

test.use(PLAIN);

const DEAL = { type: 'deal' } as const;

test('after a reload, a game is resumed, played again or removed from My games', async ({
  page,
}) => {
  await openGame(page);
  await win(page, 29);
  for (const deal of [5, 6, 7]) await play(page, deal, [DEAL]);
  await page.reload();
  const lines = dialog(page).getByRole('listitem');
  const line = (deal: number) => lines.filter({ hasText: `#${deal} ` });

  await fromMenu(page, 'my-games');
  await expect(lines).toHaveText([/#7 On the table/, /#6 .*1 move/, /#5 /, /#29 .*Won/]);
  await button(page, 'edit-games').click();
  await button(line(6), 'remove').click();
  await expect(dialog(page)).toContainText('will count as given up');
  await button(page, 'confirm').click();
  await expect(lines).toHaveCount(3);
  await button(line(5), 'resume-game').click();
  await expectTable(page, reduce(newGame({ suits: 1, deal: 5 }), DEAL));

  await fromMenu(page, 'my-games', 'retry-game');
  await expectTable(page, newGame({ suits: 1, deal: 29 }));
  await fromMenu(page, 'my-games', 'records');
  await expect(figure(page, 'played')).toHaveText('4');
  await expect(figure(page, 'winRate')).toHaveText('50%');
});

test('a link over a game under way says that it is kept, and leads back to it', async ({
  page,
}) => {
  await openDeal(page, 1, 29);
  await button(page, 'deal').click();
  await openDeal(page, 4, 77);
  await expect(statusRegion(page)).toContainText('is kept');
  await button(page, 'back-to-game').click();
  await expectTable(page, reduce(newGame({ suits: 1, deal: 29 }), DEAL));
  await expect(statusRegion(page)).not.toContainText('is kept');
});

test('so does the deal of the day, at once', async ({ page }) => {
  await openGame(page);
  await play(page, 5001, [DEAL]);
  await fromMenu(page, 'daily');
  await page.locator('[data-level="2"]').click();
  await expect(page.locator('[data-spider]')).toHaveAttribute('data-suits', '2');
  expect(await statusRegion(page).textContent()).toContain('is kept');
  await button(page, 'back-to-game').click();
  await expect(stat(page, 'moves')).toHaveText('1');
  expect(await dealOnTable(page)).toEqual({ suits: 1, deal: 5001 });
});

test('the documented buttons are on the table, or one press into the menu', async ({ page }) => {
  await openGame(page);
  for (const action of ['deal', 'undo', 'redo', 'hint', 'difficulty', 'menu']) {
    await expect(button(page, action), action).toBeVisible();
  }
  await fromMenu(page);
  // Each selector finds one button in the whole page, as a host's strict locator needs.
  for (const action of ['new', 'restart', 'can-win']) {
    await expect(button(page, action), action).toBeVisible();
    await expect(button(dialog(page), action), action).toBeVisible();
  }
});
