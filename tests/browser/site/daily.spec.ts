import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { actionsIn, dialog, figure, fromMenu, openHosted } from '../dialogs/support';
import { database, KEY, lastSaved, storedGame } from '../support/stored';
import {
  dailyDeal,
  gradeOf,
  newGame,
  reduce,
  saveGame,
  view,
  winningLine,
  type Move,
} from '../support/games';
import { button, dragCards, expectTable } from '../support/table';
import { expect, PHONE, test } from '../support/test';
import { expectGame, pressPlay } from './visit';

test.use({ ...PHONE, reducedMotion: 'reduce', timezoneId: 'Asia/Ho_Chi_Minh' });

const level = (page: Page, suits: number) => dialog(page).locator(`[data-level="${suits}"]`);
const cached = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function gradeOnTable(page: Page) {
  const { suits, deal } = view(await storedGame(page));
  return [suits, gradeOf(suits, deal!)];
}

/** Stands for the play of all but the last move, which it returns. */
async function leaveOneMoveFromWin(page: Page) {
  const start = await storedGame(page);
  const line = winningLine(start);
  const save = saveGame(line.slice(0, -1).reduce(reduce, start));
  const { history: log, moves } = JSON.parse(save);
  const saved = { ...(await lastSaved(page)), save, log, moves };
  const part = { version: 1, games: { [saved.id]: [saved] } };
  await database(page, { [`${KEY}:part:played`]: JSON.stringify(part) });
  return line.at(-1) as Move;
}

const WORDS = {
  vi: { daily: 'Thử thách', streak: '1 ngày liên tiếp', won: '1 chất: Thắng', weekday: 'T2' },
  en: { daily: 'Daily', streak: '1-day streak', won: '1 suit: Won', weekday: 'S' },
};

for (const [language, words] of Object.entries(WORDS)) {
  test.describe(`offline, in ${language}`, () => {
    test.use({ serviceWorkers: 'allow' });

    test('a challenge from the welcome, won after midnight, starts a streak', async ({
      page,
      context,
    }) => {
      await page.clock.setFixedTime(new Date('2027-03-01T23:58+07:00'));
      await page.goto(`/?lang=${language}`);
      await cached(page);
      await context.setOffline(true);
      await button(page, 'play-daily').tap();
      await expect(dialog(page).getByRole('columnheader').first()).toHaveText(words.weekday);
      await level(page, 1).tap();
      const deal = dailyDeal(1, { year: 2027, month: 3, day: 1 });
      await expectTable(page, newGame({ suits: 1, deal }));
      await expect(button(page, 'difficulty')).toContainText(words.daily);

      const lastMove = await leaveOneMoveFromWin(page);
      await page.clock.setFixedTime(new Date('2027-03-02T00:20+07:00'));
      await page.reload();
      await expect(button(page, 'difficulty')).toContainText(words.daily);
      await dragCards(page, lastMove);
      await expect(button(dialog(page), 'daily')).toContainText(words.streak);
      await button(dialog(page), 'daily').tap();
      await expect(figure(page, 'streak')).toHaveText('1');
      await expect(page.locator('[data-date="2027-03-01"]')).toHaveAccessibleName(
        new RegExp(`${words.won}$`),
      );
      await expect(page.locator('[aria-current="date"]')).toHaveText('2');
      const axe = new AxeBuilder({ page }).include('.spider-overlay').setLegacyMode();
      expect((await axe.analyze()).violations).toEqual([]);
    });

    test('the first game is easy, and a chosen grade stays', async ({ page, context }) => {
      await page.goto(`/?lang=${language}`);
      await cached(page);
      await context.setOffline(true);
      await pressPlay(page);
      expect(await gradeOnTable(page)).toEqual([1, 'easy']);
      await button(page, 'difficulty').tap();
      await dialog(page).locator('[value="hard"]').tap();
      await level(page, 2).tap();
      expect(await gradeOnTable(page)).toEqual([2, 'hard']);
      await page.reload();
      await fromMenu(page, 'new');
      expect(await gradeOnTable(page)).toEqual([2, 'hard']);
      await button(page, 'difficulty').tap();
      await expect(dialog(page).locator('[value="hard"]')).toBeChecked();
    });
  });
}

test('a new player’s game waits for no other script', async ({ page }) => {
  await page.goto('/?lang=en');
  await page.route('**/assets/*.js', () => {});
  await pressPlay(page);
  expect(await gradeOnTable(page)).toEqual([1, 'easy']);
});

test('Back closes the calendar that the welcome opened, and Play does not open it', async ({
  page,
}) => {
  await page.goto('/?lang=en');
  await button(page, 'play-daily').tap();
  await expect(page.getByRole('grid')).toBeVisible();
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await page.goBack();
  await button(page, 'play-daily').tap();
  await button(dialog(page), 'close').tap();
  await fromMenu(page, 'home');
  await button(page, 'play').tap();
  await expectGame(page);
  await expect(dialog(page)).toBeHidden();
});

test('a site with no other games shows neither the calendar nor the grades', async ({ page }) => {
  await openHosted(page, { features: { otherGames: false } });
  await expect(button(page, 'difficulty')).toHaveCount(0);
  await fromMenu(page);
  const actions = await actionsIn(dialog(page));
  expect(actions).toContain('settings');
  expect(actions).not.toContain('daily');
});

test('the three levels are in sight on a small phone, and on its side', async ({ page }) => {
  await page.goto('/?lang=vi&suits=1&deal=29');
  await button(page, 'difficulty').tap();
  for (const next of ['daily', 'close']) {
    for (const [width, height] of [
      [390, 664],
      [844, 390],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(level(page, 4)).toBeInViewport({ ratio: 1 });
    }
    await button(dialog(page), next).tap();
  }
});
