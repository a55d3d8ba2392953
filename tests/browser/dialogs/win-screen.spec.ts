import { move, ONE_FROM_WIN } from '../support/games';
import { button, centre, openGame } from '../support/table';
import { expect, PHONE, test } from '../support/test';
import { dialog, fromMenu } from './support';

test.use(PHONE);

test('the touch that skips the celebration does not press New game', async ({ page }) => {
  const winIt = () => page.evaluate((last) => window['harness'].spider.dispatch(last), move(1, 0));
  await openGame(page, ONE_FROM_WIN);
  await winIt();
  const newGame = await centre(button(dialog(page), 'new'));
  await button(page, 'close').tap();
  await fromMenu(page, 'restart');

  const screen = await page.context().newCDPSession(page);
  await winIt();
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [newGame] });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect(dialog(page)).toBeVisible();
  await expect(page.locator('[data-spider]')).toHaveAttribute('data-status', 'won');

  await button(dialog(page), 'new').tap();
  await expect(page.locator('[data-spider]')).toHaveAttribute('data-status', 'playing');
});
