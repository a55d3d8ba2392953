import { LOST_DEAL_6 } from '../../../packages/spider-core/test/coach/lost-games';
import { dialog, figure, fromMenu, play, SEARCH, winningLine } from '../dialogs/support';
import { hint, newGame, reduce, view } from '../support/games';
import { button, columnsOf, columnsOnScreen, openGame, statusRegion } from '../support/table';
import { expect, PHONE, test } from '../support/test';

test.use({ reducedMotion: 'reduce' });

const DEAL = { type: 'deal' } as const;

test('by keyboard: a win has its yardstick, and the coach’s game can be watched', async ({
  page,
}) => {
  let coach = newGame({ suits: 1, deal: 29 });
  for (let action; (action = hint(coach).action);) coach = reduce(coach, action);
  const line = winningLine(29);
  await openGame(page);
  await play(page, 29, line);
  await expect(button(page, 'watch-coach')).toContainText(
    `The coach won this deal in ${view(coach).moves} moves; you took ${line.length}.`,
    SEARCH,
  );
  for (const action of ['watch-coach', 'confirm']) await button(page, action).press('Enter');
  await page.keyboard.press('End');
  await expect.poll(() => columnsOnScreen(dialog(page))).toEqual(columnsOf(coach));

  await page.reload();
  await fromMenu(page, 'my-games', 'records');
  await expect(figure(page, 'wins')).toHaveText('1');
  await expect(figure(page, 'helpedWins')).toHaveText('0');
});

test('by keyboard: the solver asks first, only once, and also not after a reload', async ({
  page,
}) => {
  await openGame(page, reduce(newGame({ suits: 1, deal: 29 }), DEAL), { storageKey: 'k' });
  await fromMenu(page, 'can-win');
  await expect(button(page, 'cancel')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(dialog(page).locator('[data-helped]')).toHaveCount(0);
  await expect(button(page, 'can-win')).toBeFocused();
  for (const key of ['Enter', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(statusRegion(page)).toContainText('Yes', SEARCH);
  await page.reload();
  await fromMenu(page, 'can-win');
  await expect(statusRegion(page)).toContainText('Yes', SEARCH);
});

test.describe('on a phone, in Vietnamese', () => {
  test.use(PHONE);

  test('a dead end says how far the player got, and its review has the yardstick', async ({
    page,
  }) => {
    const { done, columns } = view(LOST_DEAL_6);
    const hidden = columns.flat().filter(({ face }) => !face).length;
    await openGame(page, LOST_DEAL_6, { locale: 'vi' });
    const notice = page.locator('.spider-notice');
    await expect(notice).toContainText(`${done.length}/8 chồng, còn ${hidden} lá úp.`, SEARCH);
    await expect(notice.locator('.spider-button[data-action]')).toContainText([
      'Xem lại ván',
      'Hoàn tác',
      'Ván mới',
    ]);
    await expect(notice).toBeInViewport({ ratio: 1 });
    await button(notice, 'review').tap();
    await button(page, 'watch-coach').tap(SEARCH);
    await expect(dialog(page)).toContainText('có trợ giúp');
    await button(page, 'confirm').tap();
    await expect(dialog(page).getByRole('heading')).toHaveText('Ván máy chơi');
  });

  test('giving up offers the review, and Records tells of the early deals', async ({ page }) => {
    await openGame(page, undefined, { locale: 'vi' });
    for (let game = 0; game < 3; game++) {
      await play(page, 29, [DEAL]);
      await fromMenu(page, 'new', 'confirm');
    }
    await button(page, 'review').tap();
    await expect(dialog(page)).toContainText('Ván #29');
    await button(page, 'close').tap();
    await page.reload();
    await fromMenu(page, 'my-games', 'records');
    await expect(page.locator('.spider-progress')).toHaveText(/^Trong 3 ván gần đây, có 3 ván/);
    await expect(page.locator('.spider-progress')).toBeInViewport({ ratio: 1 });
  });
});
