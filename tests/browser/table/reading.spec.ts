// How well the cards and the buttons can be read.
import type { Page } from '@playwright/test';
import { frames } from '../embedding/host-page';
import { fingersOn } from '../support/fingers';
import {
  CHOICES,
  DEAD_END,
  legalMoves,
  LONG_COLUMN,
  newGame,
  position,
  reduce,
} from '../support/games';
import { changeSetting } from '../support/settings';
import { boxesOf, button, cardPoint, expectTable, openGame, overlap } from '../support/table';
import { expect, PHONE, test } from '../support/test';

test.use({ reducedMotion: 'reduce' });

const RUN = position(`
  1: KS QS JS TS 9S 8S 7S 6S
  2: [AS AS 2S 2S 3S] 3S
  3: [4S 4S 5S 5S 6S] 7S
  4: [8S 9S TS JS QS] KS
  done: S S S S S S`);

const fontSize = (page: Page, selector: string) =>
  page
    .locator(selector)
    .last()
    .evaluate((part) => parseFloat(getComputedStyle(part).fontSize));

/** The colours on the screen inside a box, as `[red, green, blue]`. */
async function pixelsIn(page: Page, clip) {
  const picture = await page.screenshot({ clip });
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
      canvas.drawImage(image, 0, 0);
      const { data } = canvas.getImageData(0, 0, image.width, image.height);
      return Array.from({ length: data.length / 4 }, (_, at) => [
        ...data.slice(at * 4, at * 4 + 3),
      ]);
    },
    [...picture],
  );
}

function luminance(colour: number[]) {
  const [red, green, blue] = colour.map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test('390×844: cards are 60 px tall or more, and 32 px of a covered one shows', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openGame(page, RUN);
  const cards = await boxesOf(page, '[data-pile="0"]');
  expect(cards[0].height).toBeGreaterThanOrEqual(60);
  for (const [index, card] of cards.slice(1).entries()) {
    expect(card.top - cards[index].top).toBeGreaterThanOrEqual(32);
  }
  const places = await boxesOf(page, '[data-done] > *');
  expect(places).toHaveLength(8);
  expect(places[0].width).toBeGreaterThanOrEqual(26);
});

test('a covered card shows its index and nothing else, in ranks that grow with it', async ({
  page,
}) => {
  await openGame(page, RUN);
  const ranks = [];
  for (const [width, height] of [
    [390, 844],
    [820, 1180],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    await expect
      .poll(async () => (await boxesOf(page, '[data-pile="0"]'))[0].width)
      .toBeGreaterThan(width / 12);
    await frames(page, 2);
    const rank = await fontSize(page, '[data-pile="0"]');
    ranks.push(rank);
    const cards = await boxesOf(page, '[data-pile="0"]');
    // A King, and a Nine: no crown and no pip shows between the index and the next card.
    for (const index of [0, 4]) {
      const { x, y, width } = cards[index];
      const top = y + rank * 1.1;
      const clip = { x: x + 4, y: top, width: width - 8, height: cards[index + 1].y - 1 - top };
      const inked = (await pixelsIn(page, clip)).filter((pixel) => Math.min(...pixel) < 150);
      expect(inked).toEqual([]);
    }
  }
  expect(ranks[1]).toBeGreaterThan(ranks[0]);
  expect(ranks[2]).toBeGreaterThan(ranks[1]);
});

test('large print makes the ranks larger at every size', async ({ page }) => {
  await openGame(page, RUN);
  async function ranks() {
    const found = [];
    for (const width of [320, 820, 1400]) {
      await page.setViewportSize({ width, height: 900 });
      await frames(page, 2);
      found.push(await fontSize(page, '[data-pile="1"]'));
    }
    return found;
  }
  const usual = await ranks();
  await changeSetting(page, 'largePrint');
  for (const [index, rank] of (await ranks()).entries()) {
    expect(rank).toBeGreaterThan(usual[index] * 1.15);
  }
});

test('the words follow the browser’s font size', async ({ page }) => {
  await openGame(page, RUN);
  const sizes = () =>
    Promise.all(['[data-action="hint"]', '[data-stat]'].map((part) => fontSize(page, part)));
  const usual = await sizes();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Page.setFontSizes', { fontSizes: { standard: 24 } });
  await expect.poll(async () => (await sizes())[0]).toBeGreaterThan(usual[0] * 1.3);
  expect((await sizes())[1]).toBeGreaterThan(usual[1] * 1.3);
});

test('buried cards are tinted but easy to read in both themes, and the tint can go', async ({
  page,
}) => {
  await openGame(page, CHOICES);
  async function lookOf(card: string) {
    const { x, y, width } = (await page.locator(card).boundingBox())!;
    const clip = { x: x + 5, y: y + 4, width: width / 3, height: width / 4 };
    const lights = (await pixelsIn(page, clip)).map(luminance);
    const [ink, paper] = [Math.min(...lights), Math.max(...lights)];
    return { paper, contrast: (paper + 0.05) / (ink + 0.05) };
  }
  const [buried, free] = ['[data-pile="8"][data-face="KH"]', '[data-pile="4"][data-face="KH"]'];
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    const { paper, contrast } = await lookOf(buried);
    expect(contrast).toBeGreaterThan(4.5);
    expect(paper).toBeLessThan((await lookOf(free)).paper - 0.15);
  }
  await changeSetting(page, 'showRuns');
  expect((await lookOf(buried)).paper).toBeCloseTo((await lookOf(free)).paper, 1);
});

test('a hinted card is gold all over, and not only at its edge', async ({ page }) => {
  await openGame(page, newGame({ suits: 1, deal: 7 }));
  await button(page, 'hint').click();
  const { x, y, width } = (await page.locator('[data-card][data-hinted]').boundingBox())!;
  const [[red, , blue]] = await pixelsIn(page, {
    x: x + width / 2,
    y: y + 10,
    width: 1,
    height: 1,
  });
  expect(red - blue).toBeGreaterThan(80);
});

test('Deal stands out only when no plainly useful move is left', async ({ page }) => {
  const colour = (action: string) =>
    button(page, action).evaluate((tool) => getComputedStyle(tool).backgroundColor);
  await openGame(page, newGame({ suits: 1, deal: 7 }));
  expect(await colour('deal')).toBe(await colour('hint'));

  let deal = 1;
  while (legalMoves(newGame({ suits: 4, deal })).length > 0) deal++;
  await openGame(page, newGame({ suits: 4, deal }));
  expect(await colour('deal')).not.toBe(await colour('hint'));
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a notice hides no card, and can be closed', async ({ page }) => {
    for (const game of [LONG_COLUMN, DEAD_END]) {
      await openGame(page, game);
      if (game === LONG_COLUMN) await button(page, 'hint').tap();
      await expect(button(page, 'dismiss')).toBeVisible();
      const [notice] = await boxesOf(page, '.spider-notice');
      await expect
        .poll(async () =>
          (await boxesOf(page, '[data-card]')).filter((one) => overlap(one, notice)),
        )
        .toEqual([]);
      await button(page, 'dismiss').tap();
      await expect(page.locator('.spider-notice')).toHaveCount(0);
    }
  });

  test('two fingers on the cards zoom the page, and move nothing', async ({ page }) => {
    const game = reduce(newGame({ suits: 1, deal: 7 }), { type: 'deal' });
    await openGame(page, game);
    const fingers = await fingersOn(page);
    const [left, right] = [await cardPoint(page, 3), await cardPoint(page, 6)];
    await fingers.press(left, 0);
    await fingers.press(right, 1);
    for (let spread = 15; spread <= 90; spread += 15) {
      await fingers.slide({ ...left, x: left.x - spread }, 0, 1);
      await fingers.slide({ ...right, x: right.x + spread }, 1, 1);
    }
    await fingers.lift(0);
    await fingers.lift(1);
    await expect.poll(() => page.evaluate(() => visualViewport!.scale)).toBeGreaterThan(1.3);
    await expectTable(page, game);
  });
});
