import type { Page } from '@playwright/test';
import { openContest } from '../../../examples/contest/server';
import {
  newGame,
  reduce,
  saveGame,
  score,
  whyNot,
  winningLine,
  type Game,
  type Step,
} from '../support/games';
import { button, expectTable } from '../support/table';
import { expect, test } from '../support/test';
import { expectAccessible, hydrate, open } from './site';

test.use({ reducedMotion: 'reduce', viewport: { width: 800, height: 500 } });

const DAY = new Date('2026-03-14');

async function openDay(page: Page) {
  const server = openContest(DAY);
  const { date, contest } = server;
  await open(page, 'contest', { date, contest, leaders: server.leaders() });
  return { server, start: newGame(contest) };
}

function keysFor(game: Game, step: Step): string[] {
  if (step.type === 'deal') return ['d'];
  const digit = (column: number) => String((column + 1) % 10);
  // The cursor lands on the whole run, and goes down to the cards that move.
  const downs: string[] = [];
  const isRun = (count: number) => [null, 'wrong-rank'].includes(whyNot(game, { ...step, count }));
  while (isRun(step.count + downs.length + 1)) downs.push('ArrowDown');
  return [digit(step.from), ...downs, 'Enter', digit(step.to), 'Enter'];
}

/** Plays by the keys, which is the quickest way through a whole game. */
async function playToWin(page: Page, start: Game) {
  await page.getByRole('application').focus();
  let game = start;
  for (const step of winningLine(start)) {
    for (const key of keysFor(game, step)) await page.keyboard.press(key);
    game = reduce(game, step);
  }
  return game;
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
  const { server, start } = await openDay(page);
  await page.route('**/examples/wins', (route) => route.abort());
  const won = await playToWin(page, start);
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
