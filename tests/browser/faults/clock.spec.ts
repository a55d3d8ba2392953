import type { Page } from '@playwright/test';
import { PLAIN } from '../dialogs/support';
import { button, openGame, stat } from '../support/table';
import { expect, test } from '../support/test';

test.use(PLAIN);

const setTab = (page: Page, state: string) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, state);

test('the clock counts only the time that the game is seen, and never runs backwards', async ({
  page,
}) => {
  await page.clock.install({ time: new Date('2030-01-01T10:00') });
  await openGame(page);
  await page.clock.pauseAt(new Date('2030-01-01T11:00'));
  const time = stat(page, 'time');
  await page.clock.runFor(5000);
  await button(page, 'deal').dispatchEvent('click');
  await page.clock.runFor(10_200);
  await expect(time).toHaveText('0:10');

  await setTab(page, 'hidden');
  await page.clock.runFor(60_000);
  await setTab(page, 'visible');
  await page.clock.runFor(2000);
  await expect(time).toHaveText('0:12');

  // Asleep: time passes and no timer fires.
  await page.clock.fastForward('01:00:00');
  await expect(time).toHaveText(/^0:1[2-4]$/);
  const awake = Number((await time.innerText()).slice(2));

  await page.clock.setSystemTime(new Date('2001-01-01'));
  await page.clock.runFor(3100);
  await expect(time).toHaveText(`0:${awake + 3}`);
  await page.reload();
  await expect(time).toHaveText(`0:${awake + 3}`);
});

test('the clock stands still under a dialog', async ({ page }) => {
  await page.clock.install({ time: new Date('2030-01-01T10:00') });
  await openGame(page);
  await page.clock.pauseAt(new Date('2030-01-01T11:00'));
  await button(page, 'deal').dispatchEvent('click');
  await page.clock.runFor(3200);
  for (const opener of ['menu', 'difficulty']) {
    await button(page, opener).dispatchEvent('click');
    await expect(page.getByRole('dialog')).toBeAttached();
    await page.clock.runFor(30_000);
    await expect(stat(page, 'time')).toHaveText('0:03');
    await button(page, 'close').dispatchEvent('click');
    await expect(page.getByRole('dialog')).not.toBeAttached();
  }
  await page.clock.runFor(2000);
  await expect(stat(page, 'time')).toHaveText('0:05');
});
