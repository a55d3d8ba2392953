import { stored } from '../support/stored';
import { button, openGame, stat } from '../support/table';
import { expect, test } from '../support/test';
import { dialog, fromMenu, figure, openHosted, PLAIN, win } from './support';

test.use(PLAIN);

test('each swatch has the colour of the table that it gives, in both themes', async ({ page }) => {
  await openGame(page);
  await fromMenu(page, 'settings');
  for (const theme of ['dark', 'light']) {
    await page.locator(`[data-choice="theme"] [value="${theme}"]`).check();
    for (const table of ['blue', 'wine', 'slate', 'green']) {
      await page.locator(`[data-choice="table"] [value="${table}"]`).check();
      const swatch = page.locator(`[data-felt="${table}"]`);
      const colour = await swatch.evaluate((element) => getComputedStyle(element).backgroundColor);
      await expect(page.locator('[data-spider]')).toHaveCSS('background-color', colour);
    }
  }
});

test('every setting is on the page, and is kept', async ({ page }) => {
  await openGame(page);
  await fromMenu(page, 'settings');
  await expect(page.getByRole('switch')).toHaveCount(2);
  await button(page, 'unfold').click();
  for (const name of ['Dark', 'Wine', 'Black', 'Fast'])
    await page.getByRole('radio', { name }).check();
  for (const toggle of await page.getByRole('switch').all()) await toggle.click();
  await page.reload();
  await expect(page.locator('[data-spider]')).toHaveAttribute('data-back', 'black');
  expect(await page.evaluate(() => JSON.parse(localStorage['spider-solitaire:settings']))).toEqual({
    version: 1,
    theme: 'dark',
    table: 'wine',
    back: 'black',
    fourColours: true,
    sound: true,
    clock: false,
    leftHanded: true,
    mixedRuns: true,
    twoTaps: true,
    shortcuts: false,
    largePrint: true,
    showRuns: false,
    speed: 'fast',
  });
});

test('the language changes in the settings', async ({ page }) => {
  await openHosted(page);
  await fromMenu(page, 'settings');
  await page.getByRole('radio', { name: 'Tiếng Việt' }).check();
  await expect(dialog(page)).toHaveAccessibleName('Cài đặt');
  await page.getByRole('radio', { name: 'English' }).check();
  await expect(button(page, 'deal')).toHaveText('Deal');
});

test('Settings erases all after a question, in every tab, and leaves other keys', async ({
  page,
  context,
}) => {
  await openGame(page, undefined, { storageKey: 'other' });
  await button(page, 'deal').click();
  await openGame(page, undefined, { prompts: true });
  await win(page, 29);
  const second = await context.newPage();
  await openGame(second);
  await button(second, 'deal').click();

  await fromMenu(page, 'settings', 'clear', 'cancel');
  await page.keyboard.press('Escape');
  await fromMenu(page, 'my-games', 'records');
  await expect(figure(page, 'wins')).toHaveText('1');
  await page.keyboard.press('Escape');
  await fromMenu(page, 'settings', 'clear', 'confirm');
  await expect(stat(second, 'moves')).toHaveText('0');
  // Long enough for either tab to have stored its new deal.
  await page.waitForTimeout(1000);
  await expect(page.locator('.spider-notice')).toContainText('erased');
  await Promise.all([page, second].map((tab) => tab.goto('/harness/')));
  const owners = Object.keys(await stored(page)).map((key) => key.split(':')[0]);
  expect(new Set(owners)).toEqual(new Set(['other']));
});
