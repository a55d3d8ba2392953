import type { Page } from '@playwright/test';
import {
  MIXED_RUN,
  ONE_DEAL_LEFT,
  TWO_STEPS,
  TWO_STEPS_PLAN,
} from '../../../packages/spider-react/test/coach/positions';
import { SEARCH } from '../dialogs/support';
import { fingersOn } from '../support/fingers';
import { move, ONE_FROM_FLY_OFF, reduce, routeOf } from '../support/games';
import { changeSetting } from '../support/settings';
import { askSolver } from '../support/solver';
import {
  boxesOf,
  button,
  cardPoint,
  centre,
  columnPoint,
  dragCards,
  expectTable,
  openGame,
  overlap,
  pile,
  settled,
  stat,
  statusRegion,
} from '../support/table';
import { expect, PHONE, test } from '../support/test';

/** The words for the eye. The signs of the suits are followed by a mark that keeps them plain. */
const expectNotice = (page: Page, words: RegExp) =>
  expect
    .poll(
      async () =>
        (await page.locator('.spider-notice-text').first().innerText()).replaceAll('\ufe0e', ''),
      SEARCH,
    )
    .toMatch(words);

/** Where the ghost is, this far through one slide. */
const ghostAt = (page: Page, share: number) =>
  page.locator('.spider-ghost').evaluate((ghost, share) => {
    const [slide] = ghost.getAnimations();
    slide.pause();
    slide.currentTime = share * Number(slide.effect!.getComputedTiming().duration);
    return ghost.getBoundingClientRect().toJSON() as DOMRect;
  }, share);

test('by keyboard: a hint names cards, counts steps, flags its goal and plays its plan', async ({
  page,
}) => {
  await openGame(page, TWO_STEPS);
  await settled(page);
  // The ghost is held, so that it can be measured however slow the machine is.
  await page.addStyleTag({ content: '.spider-ghost { animation-play-state: paused }' });
  const table = page.locator('.spider-field');
  await table.press('h');
  await expectNotice(page, /^Turn a card over in 2 moves\. First move 4♥ onto 5♠\.$/);
  await expect(statusRegion(page)).toContainText(
    '4 of hearts onto 5 of spades. That is from column 1 to column 2.',
  );
  const [from] = await boxesOf(page, '[data-pile="0"][data-face="4H"]');
  const [onto] = await boxesOf(page, '[data-pile="1"][data-face="5S"]');
  const [start, end] = [await ghostAt(page, 0.05), await ghostAt(page, 0.9)];
  expect(Math.hypot(start.x - from.x, start.y - from.y)).toBeLessThan(2);
  expect([Math.abs(end.x - onto.x) < 2, end.y > onto.y, overlap(end, onto)]).toEqual([
    true,
    true,
    true,
  ]);
  const [flag] = await boxesOf(page, '.spider-flag');
  expect(overlap(flag, (await boxesOf(page, '[data-pile="0"][data-index="2"]'))[0])).toBe(true);

  await table.press('h');
  await expectNotice(page, /This is the best way/);
  await button(page, 'play-plan').press('Enter');
  await expectTable(page, TWO_STEPS_PLAN.reduce(reduce, TWO_STEPS));
  await expect(table).toBeFocused();
});

test.describe('on a phone, in Vietnamese', () => {
  test.use({ ...PHONE, reducedMotion: 'reduce' });

  test('the next hint goes on with the plan, and Hint repeats at any speed', async ({ page }) => {
    await openGame(page, TWO_STEPS, { locale: 'vi' });
    const fingers = await fingersOn(page);
    await button(page, 'hint').tap();
    await expectNotice(page, /^Lật một lá trong 2 nước\. Trước hết đặt 4♥ lên 5♠\.$/);
    await fingers.tap(await cardPoint(page, 0));
    await button(page, 'hint').tap();
    await expectNotice(page, /^Đặt 9♠ lên 10♥\. Nước này lật được một lá\.$/);

    const presses = await button(page, 'hint').evaluateHandle((hint) => {
      const clicks = [];
      hint.addEventListener('click', () => clicks.push(1));
      return clicks;
    });
    await fingers.doubleTap(await centre(button(page, 'hint')));
    await expect.poll(() => presses.jsonValue()).toHaveLength(2);
  });

  test('a solution gives reasons, changes speed and steps back, and its buttons stay put', async ({
    page,
  }) => {
    await openGame(page, ONE_FROM_FLY_OFF, { locale: 'vi' });
    await askSolver(page);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 1000);
    await button(page, 'show').press('Enter', SEARCH);
    await expectNotice(page, /^\S.+\. .+\.$/);
    await button(page, 'speed').press('Enter');
    await expect(button(page, 'speed')).toHaveText('Tốc độ 2×');
    const buttons = () => boxesOf(page, '.spider-notice [data-action^="step"]');
    const before = await buttons();
    await page.clock.runFor(1300);
    await expect(stat(page, 'moves')).toHaveText('2');
    await button(page, 'step-back').tap();
    await page.clock.runFor(3000);
    await expect(stat(page, 'moves')).toHaveText('3');
    expect(await buttons()).toEqual(before);
  });

  test('the first game’s prompts hide no card, and play goes on under them', async ({ page }) => {
    await openGame(page, ONE_DEAL_LEFT, { locale: 'vi', prompts: true });
    const fingers = await fingersOn(page);
    async function expectPrompt(words: RegExp) {
      await expectNotice(page, words);
      const [notice] = await boxesOf(page, '.spider-notice');
      expect((await boxesOf(page, '[data-card]')).filter((card) => overlap(card, notice))).toEqual(
        [],
      );
    }
    await expectPrompt(/^Bấm vào 4♠/);
    await fingers.tap(await cardPoint(page, 2));
    await expectPrompt(/Hết nước thì chia bài/);
    await button(page, 'deal').tap();
    await expectPrompt(/^Vừa rồi bạn vẫn còn đặt được 4♠ lên 5♠/);
    await button(page.locator('.spider-notice'), 'undo').tap();
    await expect(pile(page, 0)).toHaveCount(1);
    await fingers.tap(await cardPoint(page, 0));
    await expectPrompt(/Có cột trống rồi/);
    await button(page, 'dismiss').press('Enter');
    await expect(page.locator('.spider-notice')).toHaveCount(0);
  });

  test('a finger carries a mixed run', async ({ page }) => {
    await openGame(page, MIXED_RUN, { locale: 'vi' });
    await changeSetting(page, 'mixedRuns');
    await expect(page.locator('[data-pile="0"][data-face="9S"]')).not.toHaveAttribute(
      'data-buried',
    );
    await (await fingersOn(page)).drag(await cardPoint(page, 0, 3), await columnPoint(page, 1));
    await expectTable(page, routeOf(MIXED_RUN, move(0, 1, 3))!.reduce(reduce, MIXED_RUN));
  });
});

test('a mixed run moves only when that is switched on, and keys carry it', async ({ page }) => {
  await openGame(page, MIXED_RUN);
  await settled(page);
  await dragCards(page, move(0, 1, 3));
  await expectTable(page, MIXED_RUN);

  await changeSetting(page, 'mixedRuns');
  await expect(page.locator('[data-pile="0"][data-face="9S"]')).not.toHaveAttribute('data-buried');
  for (const key of ['1', 'Enter', '2', 'Enter']) await page.locator('.spider-field').press(key);
  await expectTable(page, routeOf(MIXED_RUN, move(0, 1, 3))!.reduce(reduce, MIXED_RUN));
});
