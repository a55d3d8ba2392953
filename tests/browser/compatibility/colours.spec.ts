// Whatever else has a say in the page's colours, the cards stay readable.
import { createRequire } from 'node:module';
import type { Locator, Page } from '@playwright/test';
import { CHOICES } from '../support/games';
import { openGame, settled } from '../support/table';
import { expect, test } from '../support/test';

test.use({ reducedMotion: 'reduce' });

type Colour = [red: number, green: number, blue: number];

/** The pixels of a part of an element, between two shares of its height. Styles can't tell these. */
async function pixelsOf(element: Locator, from: number, to: number): Promise<Colour[]> {
  const { x, y, width, height } = (await element.boundingBox())!;
  // The margin leaves out the corners, where the felt shows.
  const clip = { x: x + 6, y: y + from * height, width: width - 12, height: (to - from) * height };
  const png = [...(await element.page().screenshot({ clip }))];
  const text = await element.page().evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
    canvas.drawImage(image, 0, 0);
    return canvas.getImageData(0, 0, image.width, image.height).data.join();
  }, png);
  const values = text.split(',').map(Number);
  return values.flatMap((red, at) =>
    at % 4 ? [] : [[red, values[at + 1], values[at + 2]] as Colour],
  );
}

const medianOf = (pixels: Colour[]) =>
  [0, 1, 2].map(
    (part) => pixels.map((one) => one[part]).sort((a, b) => a - b)[pixels.length >> 1],
  ) as Colour;
const shareOf = (pixels: Colour[], test: (pixel: Colour) => boolean) =>
  pixels.filter(test).length / pixels.length;
const distance = (a: Colour, b: Colour) => Math.hypot(...a.map((value, part) => value - b[part]));
const isRed = ([red, green]: Colour) => red - green > 80;

/** As WCAG defines it. */
function contrast(...colours: [Colour, Colour]): number {
  const [first, second] = colours.map((colour) => {
    const [red, green, blue] = colour
      .map((value) => value / 255)
      .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(first / second, second / first);
}

async function expectReadableCards(page: Page, when: string) {
  await settled(page);
  const felt = medianOf(await pixelsOf(page.locator('[data-column="9"]'), 0.6, 0.65));
  const back = medianOf(await pixelsOf(page.locator('[data-stock]'), 0.2, 0.8));
  expect.soft(distance(back, felt), `the stock, ${when}`).toBeGreaterThan(30);

  for (const [pile, face] of [
    [1, '8S'],
    [7, '6H'],
  ] as const) {
    const card = page.locator(`[data-pile="${pile}"][data-face="${face}"]`);
    const [index, pips] = [await pixelsOf(card, 0.03, 0.22), await pixelsOf(card, 0.25, 0.95)];
    const paper = medianOf(index);
    const standsOut = (pixel: Colour) => contrast(pixel, paper) > 3;
    const name = `${face}, ${when}`;
    expect.soft(distance(paper, felt), `the paper of ${name}`).toBeGreaterThan(30);
    expect.soft(shareOf(index, standsOut), `the index of ${name}`).toBeGreaterThan(0.03);
    expect.soft(shareOf(pips, standsOut), `the pips of ${name}`).toBeGreaterThan(0.03);
    expect.soft(shareOf(pips, isRed) > 0.03, `whether ${name} is red`).toBe(face === '6H');
  }
}

test('Dark Reader leaves the cards readable', async ({ page }) => {
  for (const theme of ['light', 'dark']) {
    await openGame(page, CHOICES, { theme });
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve('darkreader') });
    await page.evaluate(() => window['DarkReader'].enable({}));
    await expect(page.locator('.darkreader--sync').first()).toBeAttached();
    await expect(page.locator('.darkreader--fallback')).toBeEmpty();
    await expectReadableCards(page, `in the ${theme} theme`);
  }
});

test("Chromium's forced dark mode leaves the cards readable", async ({ page }) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  await openGame(page, CHOICES, { theme: 'light' });
  // Where the device prefers light, Chromium darkens even a page that has opted out.
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await expectReadableCards(page, `on a ${colorScheme} device`);
  }
});

const HOST_CSS = '#root { --spider-felt: light-dark(rgb(1, 2, 3), rgb(4, 5, 6)) }';

test("the theme chooses between a host's own light-dark() values", async ({ page }) => {
  for (const [theme, colorScheme, felt] of [
    ['light', 'dark', 'rgb(1, 2, 3)'],
    ['dark', 'light', 'rgb(4, 5, 6)'],
    ['auto', 'light', 'rgb(1, 2, 3)'],
    ['auto', 'dark', 'rgb(4, 5, 6)'],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await openGame(page, CHOICES, { theme });
    await page.addStyleTag({ content: HOST_CSS });
    await expect(page.locator('[data-spider]')).toHaveCSS('background-color', felt);
  }
});
