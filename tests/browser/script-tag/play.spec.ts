// The script tag's game runs on Preact and in a shadow root, so each way to play is tried again here.
import type { Page } from '@playwright/test';
import type { WinResult } from '@spider-solitaire/react';
import { dialog, fromMenu, SEARCH } from '../dialogs/support';
import { fingersOn } from '../support/fingers';
import {
  CHOICES,
  formatPosition,
  loadGame,
  move,
  newGame,
  ONE_FROM_FLY_OFF,
  ONE_FROM_WIN,
  reduce,
  score,
  status,
  winningLine,
  type Game,
} from '../support/games';
import {
  button,
  cardPoint,
  clickCard,
  columnPoint,
  dragCards,
  expectTable,
  freezeTime,
  pile,
} from '../support/table';
import { PHONE } from '../support/test';
import { expect, game, HOSTILE_CSS, tag, test } from './plain-page';

const post = (attributes = ''): string =>
  `${HOSTILE_CSS}<div class="entry-content"><spider-solitaire ${attributes}></spider-solitaire></div>`;

/** Those of the document leave out what is in a shadow root. */
const animationCount = (page: Page): Promise<number> =>
  tag(page).evaluate(({ shadowRoot }) => shadowRoot!.getAnimations().length);

async function openPosition(page: Page, position: Game): Promise<void> {
  await fromMenu(page, 'open-game');
  await page.getByRole('textbox').fill(formatPosition(position));
  await button(page, 'play-game').click();
  await expectTable(page, position);
  await expect.poll(() => animationCount(page)).toBe(0);
}

test.describe('with no motion', () => {
  test.use({ reducedMotion: 'reduce' });

  test('a whole deal is won under hostile CSS, and the page hears of it once', async ({
    page,
    site,
  }) => {
    test.setTimeout(300_000);
    await page.setViewportSize({ width: 700, height: 520 });
    await site.open(post('suits="1" deal="29"'));
    expect(new URL(site.script).origin).not.toBe(new URL(page.url()).origin);
    const heard = await page.evaluateHandle(() => {
      const wins: { detail: WinResult; composed: boolean }[] = [];
      addEventListener('spider-win', ({ detail, composed }) => wins.push({ detail, composed }));
      return wins;
    });

    let played = newGame({ suits: 1, deal: 29 });
    const line = winningLine(played);
    for (const action of line) {
      if (action.type === 'move') await dragCards(page, action);
      else await page.locator('[data-stock]').click();
      played = reduce(played, action);
      await expectTable(page, played);
    }

    await expect(dialog(page)).toContainText(String(score(played)));
    const result = { suits: 1, deal: 29, score: score(played), moves: line.length, helped: false };
    const wins = await heard.jsonValue();
    expect(wins).toMatchObject([{ detail: result, composed: true }]);
    expect(loadGame(wins[0].detail.save)).toMatchObject({ value: played });
    expect(status(played)).toBe('won');
  });

  test('the keyboard moves, undoes, hints and leaves a panel', async ({ page, site }) => {
    await site.open(post());
    await openPosition(page, CHOICES);
    for (const key of ['1', 'Enter', '2', 'Enter']) await page.keyboard.press(key);
    const moved = reduce(CHOICES, move(0, 1));
    await expectTable(page, moved);
    await fromMenu(page);
    await page.keyboard.press('Escape');
    await expect(dialog(page)).toHaveCount(0);
    await page.keyboard.press('u');
    await expectTable(page, reduce(moved, { type: 'undo' }));
    await page.keyboard.press('h');
    await expect(page.locator('[data-hinted]').first()).toBeVisible(SEARCH);
  });

  test('each panel of the menu opens, and a setting takes effect', async ({ page, site }) => {
    await site.open(post('deal="29"'));
    await button(page, 'deal').click();
    const paths = [
      ['daily'],
      ['my-games', 'records'],
      ['settings', 'backup'],
      ['how-to-play'],
      ['open-game'],
      ['share'],
      ['review'],
    ];
    const titles = new Set<string>();
    for (const path of paths) {
      await fromMenu(page, ...path);
      titles.add(await dialog(page).locator('h2').innerText());
      await button(dialog(page), 'close').click();
    }
    expect(titles.size).toBe(paths.length);
    await fromMenu(page, 'settings', 'unfold');
    await page.locator('[data-setting="leftHanded"]').click();
    await expect(game(page)).toHaveAttribute('data-left-handed');
  });

  test('the solver runs in a worker, and its solution plays', async ({ page, site }) => {
    await site.open(post());
    await openPosition(page, ONE_FROM_FLY_OFF);
    await fromMenu(page, 'can-win');
    await expect(button(page, 'show')).toBeVisible(SEARCH);
    expect(page.workers()).toHaveLength(1);
    await button(page, 'show').click();
    await expect(pile(page, 'done')).toHaveCount(7 * 13, SEARCH);
  });
});

test('a finished run flies off, and a win is celebrated', async ({ page, site }) => {
  await site.open(post());
  const flyOff = page.waitForResponse(/fly-off/);
  await openPosition(page, ONE_FROM_WIN);
  await (await flyOff).finished();
  const goOn = await freezeTime(page);
  await clickCard(page, 1);
  await expect(pile(page, 'done')).toHaveCount(104);
  const flying = await pile(page, 'done').evaluateAll(
    (cards) => cards.filter((card) => card.getAnimations().length > 0).length,
  );
  expect(flying).toBe(13);
  await goOn();
  await expect(page.locator('.spider-celebration')).toBeAttached();
  await expect(page.locator('[data-dialog="won"]')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, reducedMotion: 'reduce' });

  test('a finger drags a card without scrolling the page, and taps one', async ({ page, site }) => {
    await site.open(`${post()}<p style="height: 200vh"></p>`);
    await openPosition(page, CHOICES);
    const fingers = await fingersOn(page);
    await fingers.press(await cardPoint(page, 0));
    await fingers.slide(await columnPoint(page, 1));
    await expect(page.locator('[data-lifted]')).toHaveCount(1);
    await fingers.lift();
    await expectTable(page, reduce(CHOICES, move(0, 1)));
    await fingers.tap(await cardPoint(page, 1));
    await expectTable(page, [move(0, 1), move(1, 2)].reduce(reduce, CHOICES));
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});
