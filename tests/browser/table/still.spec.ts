// No card moves unless the player moved it, and no notice hides one.
import type { Page } from '@playwright/test';
import { fingersOn } from '../support/fingers';
import { DEAD_END, legalMoves, LONG_COLUMN, parseLink, reduce, view } from '../support/games';
import {
  boxesOf,
  button,
  cardPoint,
  expectTable,
  freezeTime,
  openGame,
  overlap,
  settled,
} from '../support/table';
import { expect, test } from '../support/test';

/** Four suits. Column 8 ends in the 8♦ and the 7♥, and reaches the foot of a low table. */
const CROWDED = parseLink(
  'spider-v1-p3lscFUM4kCrXs4JHNFBQdCBR5AauavfefedcbT3KTnSRQw3kEIpo4YWIYVuhh3GjOmlmLNjiHt4vbnMODZyq4ZSgUzyxoV0gLPwqGDpzWtrKAxiPEXJ0-n-4b7c93e0',
)['value'].start;
const CARDS = '[data-column] > [data-card]';
const NOTICE = '.spider-notice';

test.use({ hasTouch: true, reducedMotion: 'reduce' });

function seeded(seed: number) {
  return (count: number) => (seed = (seed * 48271) % 2147483647) % count;
}

const dispatch = (page: Page, action: object) =>
  page.evaluate((action) => window['harness'].spider.dispatch(action), action);

/** Each brings a notice of another size, and moves no card. */
const NOTICES: ((page: Page) => Promise<unknown>)[] = [
  (page) => dispatch(page, { type: 'redo' }),
  (page) => dispatch(page, { type: 'move', from: 0, to: 1, count: 25 }),
  async (page) => {
    await button(page, 'hint').tap();
    await expect(button(page, 'dismiss')).toBeVisible({ timeout: 60_000 });
  },
];

async function expectNoticeClear(page: Page, cards: DOMRect[]) {
  await expect(page.locator(NOTICE)).toBeInViewport({ ratio: 0.99 });
  const [notice] = await boxesOf(page, NOTICE);
  const controls = await boxesOf(page, '.spider-tool, .spider-fan');
  expect([...cards, ...controls].filter((box) => overlap(box, notice!))).toEqual([]);
  expect(await boxesOf(page, CARDS)).toEqual(cards);
}

for (const [width, height] of [
  [844, 390],
  [1366, 650],
  [360, 640],
]) {
  for (const [name, start] of Object.entries({ CROWDED, LONG_COLUMN })) {
    test(`no notice moves or hides a card at ${width} by ${height}: ${name}`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await page.clock.install();
      await openGame(page, start, { locale: 'vi' });
      const pick = seeded(width + name.length);
      const places = new Set<boolean>();
      let game = start;
      for (let turn = 0; turn < 8; turn++) {
        const cards = await boxesOf(page, CARDS);
        await NOTICES[turn < NOTICES.length ? turn : pick(NOTICES.length)]!(page);
        await expectNoticeClear(page, cards);
        places.add((await page.locator('.spider-notices[data-aside]').count()) > 0);
        if (await button(page, 'dismiss').count()) await button(page, 'dismiss').tap();
        await page.clock.fastForward(5000);
        await expect(page.locator(NOTICE)).toHaveCount(0);
        expect(await boxesOf(page, CARDS)).toEqual(cards);

        const moves = legalMoves(game);
        const step = moves[pick(moves.length)] ?? ({ type: 'deal' } as const);
        await dispatch(page, step);
        await expectTable(page, (game = reduce(game, step)));
      }
      // The long column must have put the notice out of its usual place.
      if (name === 'LONG_COLUMN') expect([...places]).toContain(true);
    });
  }

  test(`the largest notices fit beside long columns at ${width} by ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openGame(page, LONG_COLUMN, { locale: 'vi' });
    const cards = await boxesOf(page, CARDS);
    for (const action of ['menu', 'can-win']) await button(page, action).tap();
    await expect(button(page, 'show')).toBeVisible({ timeout: 60_000 });
    await expectNoticeClear(page, cards);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await button(page, 'show').tap();
    await expect(button(page, 'stop')).toBeInViewport({ ratio: 0.99 });
    await expectNoticeClear(page, cards);

    await openGame(page, DEAD_END, { locale: 'vi' });
    await expectNoticeClear(page, await boxesOf(page, CARDS));
  });
}

test('the second tap on a card that cannot move lands on the same card', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await openGame(page, CROWDED);
  expect(view(CROWDED).columns[7]!.at(-2)!.face).toBe('8D');
  const point = await cardPoint(page, 7, 2);
  const fingers = await fingersOn(page);
  await fingers.tap(point);
  await expect(page.locator(NOTICE)).toBeVisible();
  await fingers.doubleTap(point);
  await expectTable(page, CROWDED);
});

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference', viewport: { width: 844, height: 390 } });
  const cornersOf = (page: Page) =>
    page.locator(CARDS).evaluateAll((cards: HTMLElement[]) =>
      cards.map((card) => {
        // A card that turns over is skewed, so only its place is read.
        const [x = 0, y = 0] = getComputedStyle(card)
          .translate.split(' ')
          .map((part) => parseFloat(part) || 0);
        return { id: card.dataset.card, x: card.offsetLeft + x, y: card.offsetTop + y };
      }),
    );

  test('every card sets out from where it lay, in long columns and in a fan', async ({ page }) => {
    await openGame(page, LONG_COLUMN);
    const changes = [
      () => button(page, 'fan').click(),
      () => dispatch(page, { type: 'move', from: 0, to: 1, count: 4 }),
      () => dispatch(page, { type: 'undo' }),
    ];
    for (const change of changes) {
      await settled(page);
      const before = await cornersOf(page);
      const goOn = await freezeTime(page);
      await change();
      await expect
        .poll(() => page.evaluate(() => document.getAnimations().length))
        .toBeGreaterThan(3);
      const jumps = (await cornersOf(page)).map(({ id, x, y }) => {
        const was = before.find((card) => card.id === id)!;
        return Math.hypot(x - was.x, y - was.y);
      });
      expect(Math.max(...jumps)).toBeLessThan(2);
      await goOn();
    }
  });
});
