import type { Page } from '@playwright/test';
import { CHOICES, dailyDeal, formatPosition, newGame, ONE_FROM_FLY_OFF } from '../support/games';
import {
  button,
  columnsOf,
  columnsOnScreen,
  expectTable,
  openGame,
  stat,
  statusRegion,
} from '../support/table';
import { expect, test } from '../support/test';
import { dealOnTable, dialog, fromMenu, openHosted, PLAIN, play } from './support';

test.use({ ...PLAIN, permissions: ['clipboard-read', 'clipboard-write'] });

const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

test.describe('in Vietnam', () => {
  test.use({ timezoneId: 'Asia/Ho_Chi_Minh' });

  test('the deal of the day follows the local date, and is resumed', async ({ page }) => {
    await page.clock.setFixedTime(new Date('2027-02-28T18:00:00Z'));
    await openGame(page);
    const daily = async (suits: number) => {
      await fromMenu(page, 'daily');
      await expect(dialog(page)).toContainText('March 1');
      await page.locator(`[data-action="level"][data-level="${suits}"]`).click();
    };
    for (const suits of [4, 1] as const) {
      await daily(suits);
      await expectTable(
        page,
        newGame({ suits, deal: dailyDeal(suits, { year: 2027, month: 3, day: 1 }) }),
      );
      await button(page, 'deal').click();
    }
    await fromMenu(page, 'new', 'confirm');
    await daily(4);
    await expect(stat(page, 'moves')).toHaveText('1');
    await expect(statusRegion(page)).toContainText('resumed');
  });

  test('a menu left open over midnight shows the new date, and deals its cards', async ({
    page,
  }) => {
    await page.clock.setFixedTime(new Date('2027-02-28T16:59:00Z'));
    await openGame(page);
    await fromMenu(page);
    await expect(button(page, 'daily')).toContainText('February 28');
    await page.clock.setFixedTime(new Date('2027-02-28T17:00:01Z'));
    await expect(button(page, 'daily')).toContainText('March 1');
    await button(page, 'daily').click();
    await page.clock.setFixedTime(new Date('2027-03-01T17:00:01Z'));
    await expect(dialog(page)).toContainText('Today, March 2');
    await page.locator('[data-level="2"]').click();
    const deal = dailyDeal(2, { year: 2027, month: 3, day: 2 });
    expect(await dealOnTable(page)).toEqual({ suits: 2, deal });
  });
});

test('a deal number is read as people type it, and a bad one changes nothing', async ({ page }) => {
  await openGame(page);
  await play(page, 7, [{ type: 'deal' }]);
  await fromMenu(page, 'open-game');
  await page.keyboard.type('12,34');
  await page.keyboard.press('Enter');
  await expect(dialog(page).getByRole('alert')).toContainText('whole number');
  expect(await dealOnTable(page)).toEqual({ suits: 1, deal: 7 });

  await dialog(page).getByRole('textbox').fill(' #1.234 ');
  await page.getByRole('radio', { name: '4 suits' }).check();
  await button(page, 'play-game').click();
  await expectTable(page, newGame({ suits: 4, deal: 1234 }));
  await play(page, 7, []);
  await expect(stat(page, 'moves')).toHaveText('1');
});

test('Share copies the whole address of the deal', async ({ page, baseURL }) => {
  await openHosted(page);
  await play(page, 77, []);
  await fromMenu(page, 'share', 'copy-link');
  await expect(dialog(page)).toContainText('Link copied.');
  expect(await clipboard(page)).toBe(`${baseURL}/play?suits=1&deal=77`);
});

test('new games come from the proved deals, until any deal is allowed', async ({ page }) => {
  await page.addInitScript(() => {
    let calls = 0;
    Math.random = () => 0.5 + ++calls / 1e6;
  });
  await openGame(page);
  await fromMenu(page, 'new');
  expect((await dealOnTable(page)).deal).toBeLessThan(1e6);
  await button(page, 'difficulty').click();
  await page.getByRole('radio', { name: 'Random' }).check();
  await page.locator('[data-level="1"]').click();
  expect((await dealOnTable(page)).deal).toBeGreaterThan(1e9);
  await page.reload();
  await fromMenu(page, 'new');
  expect((await dealOnTable(page)).deal).toBeGreaterThan(1e9);
});

test('a position is copied as text, and a pasted one is played', async ({ page }) => {
  await openGame(page, ONE_FROM_FLY_OFF);
  await fromMenu(page, 'share', 'copy-position');
  await expect(dialog(page)).toContainText('Copied.');
  expect(await clipboard(page)).toBe(formatPosition(ONE_FROM_FLY_OFF));
  const typed = formatPosition(CHOICES).toLowerCase().replaceAll('\n', '\r\n');
  for (const action of ['back', 'open-game']) await button(page, action).click();
  await dialog(page).getByRole('textbox').fill(`My puzzle\n${typed}`);
  await button(page, 'play-game').click();
  await expectTable(page, CHOICES);
});

test('the solver answers for the pasted position, even after moves from it', async ({ page }) => {
  await openGame(page, ONE_FROM_FLY_OFF);
  await page.evaluate(() =>
    window['harness'].spider.dispatch({ type: 'move', from: 1, to: 0, count: 3 }),
  );
  await expect(stat(page, 'moves')).toHaveText('1');
  await fromMenu(page, 'open-game');
  await dialog(page).getByRole('textbox').fill(formatPosition(ONE_FROM_FLY_OFF));
  await button(page, 'solve-position').click();
  await expect(statusRegion(page)).toContainText('can still be won');
  expect(await columnsOnScreen(page)).toEqual(columnsOf(ONE_FROM_FLY_OFF));
});
