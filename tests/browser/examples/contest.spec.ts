import type { Page } from '@playwright/test';
import { openContest } from '../../../examples/contest/server';
import { newGame, reduce, saveGame, score, winningLine, type Step } from '../support/games';
import { button, dragCards, expectTable } from '../support/table';
import { expect, test } from '../support/test';
import { expectAccessible, hydrate, open } from './site';

test.use({ reducedMotion: 'reduce' });

const DAY = new Date('2026-03-14');

async function openDay(page: Page) {
  const server = openContest(DAY);
  const { date, contest } = server;
  await open(page, 'contest', { date, contest, leaders: server.leaders() });
  return { server, start: newGame(contest) };
}

const play = (page: Page, step: Step) =>
  step.type === 'deal' ? button(page, 'deal').click() : dragCards(page, step);

/** Leaves the day's game stored one step from its win, which spares the test a hundred moves. */
async function nearlyWin(page: Page) {
  const { date, contest } = openContest(DAY);
  const line = winningLine(newGame(contest));
  const after = (steps: Step[]) => steps.reduce(reduce, newGame(contest));
  await open(page, 'game', {
    defaultGame: after(line.slice(0, -2)),
    storageKey: `contest-${date}`,
  });
  await play(page, line.at(-2)!);
  await expectTable(page, after(line.slice(0, -1)));
  return { lastStep: line.at(-1)!, won: after(line) };
}

test('the contest offers no help and no other deal, and a reload goes on', async ({ page }) => {
  const { start } = await openDay(page);
  await expectTable(page, start);
  await button(page, 'deal').click();
  for (const key of ['u', 'Control+z', 'h']) await page.keyboard.press(key);
  await button(page, 'menu').click();
  await expect(button(page, 'restart')).toBeVisible();
  for (const action of ['undo', 'redo', 'hint', 'difficulty', 'new', 'can-win']) {
    await expect(button(page, action)).toHaveCount(0);
  }
  await expect(page.locator('[data-hinted]')).toHaveCount(0);

  await page.reload();
  await hydrate(page);
  await expectTable(page, reduce(start, { type: 'deal' }));
  await expectAccessible(page);
});

test('a win is sent again after a failure, checked and listed', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  const { lastStep, won } = await nearlyWin(page);
  const { server } = await openDay(page);
  await page.route('**/examples/wins', (route) => route.abort());
  await play(page, lastStep);
  await expect(page.getByText('Your win did not reach us.')).toBeVisible();

  await page.route('**/examples/wins', (route) =>
    route.fulfill({ json: server.enter('You', route.request().postDataJSON()) }),
  );
  await page.getByRole('button', { name: 'Send it again' }).click();
  await expect(page.getByText(`Checked: ${score(won)} points.`)).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: 'You' })).toContainText(
    String(score(won)),
  );

  const boast = server.enter('You', { save: saveGame(won), score: 1300 });
  expect(boast).toMatchObject({ check: { ok: false }, leaders: [{ score: score(won) }] });
  const tomorrow = openContest(new Date('2026-03-15'));
  expect(tomorrow.enter('You', { save: saveGame(won), score: score(won) }).leaders).toEqual([]);
});
