import type { Page } from '@playwright/test';
import { CHOICES, newGame } from '../support/games';
import { button, freezeTime } from '../support/table';
import { expect, test } from '../support/test';
import { openHost, show } from './host-page';

const COLOUR = 'rgb(1, 2, 3)';
/** Each variable, a part that shows it, and the property to look at. */
const VARIABLES = [
  ['felt', '[data-spider]', 'background-color'],
  ['text', '[data-stat="score"]', 'color'],
  ['accent', '[data-action="new"]', 'background-color'],
  ['on-accent', '[data-action="new"]', 'color'],
  ['panel', '.spider-notice', 'background-color'],
  ['on-panel', '.spider-notice', 'color'],
  ['card', '[data-pile="6"]', 'background-color'],
  ['card-black', '[data-pile="6"]', 'color'],
  ['card-red', '[data-pile="7"]', 'color'],
  ['back', '[data-pile="0"][data-index="0"]', 'background-image'],
  ['font', '[data-action="deal"]', 'font-family', 'cursive'],
  ['font', '[data-pile="6"]', 'font-family', 'cursive'],
  ['radius', '[data-pile="6"]', 'border-radius', '17px'],
];

test('each variable restyles its part, from any ancestor', async ({ page }) => {
  const box = await openHost(page);
  await show(box, CHOICES);
  await button(box, 'menu').click();
  for (const [name, selector, property, value = COLOUR] of VARIABLES) {
    await box.evaluate((box) => box.spider.dispatch({ type: 'undo' }));
    await page.evaluate(
      (style) => (document.body.style.cssText = style),
      `--spider-${name}: ${value}`,
    );
    const style = () =>
      box.locator(selector).evaluate((part, key) => getComputedStyle(part)[key], property);
    await expect.poll(style, name).toContain(value);
  }
});

test('`style` sets a variable too', async ({ page }) => {
  const box = await openHost(page);
  await show(box, CHOICES, { style: { '--spider-felt': COLOUR } });
  await expect(box.locator('[data-spider]')).toHaveCSS('background-color', COLOUR);
});

test('a class and an attribute outweigh its rules, whichever stylesheet is first', async ({
  page,
}) => {
  const box = await openHost(page);
  await page.evaluate((colour) => {
    const style = document.createElement('style');
    style.textContent = `.mine[data-spider], .mine [data-face$='H'], .mine [data-action='deal'],
      .mine [data-stat], .mine [data-done] { background: ${colour} }
      .mine [data-hinted] { outline-color: ${colour}; animation: none }`;
    document.head.prepend(style);
  }, COLOUR);
  await show(box, CHOICES, { className: 'mine' });
  for (const part of ['spider', 'pile="7"', 'action="deal"', 'stat="time"', 'done']) {
    await expect(box.locator(`[data-${part}]`)).toHaveCSS('background-color', COLOUR);
  }
  await button(box, 'hint').click();
  await expect(box.locator('[data-card][data-hinted]').first()).toHaveCSS('outline-color', COLOUR);
});

test('`theme` chooses light or dark, and by default the device does', async ({ page }) => {
  const box = await openHost(page);
  const felt = async (theme, colorScheme) => {
    await page.emulateMedia({ colorScheme });
    await show(box, CHOICES, { theme });
    const root = box.locator(`[data-theme="${theme ?? 'auto'}"]`);
    return root.evaluate((root) => getComputedStyle(root).backgroundColor);
  };
  const [light, dark] = [await felt(undefined, 'light'), await felt(undefined, 'dark')];
  expect(dark).not.toBe(light);
  expect([await felt('light', 'dark'), await felt('dark', 'light')]).toEqual([light, dark]);
});

test("a host's own card back is worn by the cards that turn over", async ({ page }) => {
  const box = await openHost(
    page,
    undefined,
    `.mine [data-card]:not([data-face]) { background: ${COLOUR} }
    .mine [data-card]:not([data-face])::before { content: none }`,
  );
  await show(box, newGame({ suits: 1, deal: 1 }), { className: 'mine' });
  await freezeTime(page);
  await box.evaluate((box) => box.spider.dispatch({ type: 'deal' }));
  const dealt = box.locator('[data-pile="9"]').last();
  await expect(dealt).toHaveAttribute('data-face');
  await expect(dealt).toHaveCSS('background-color', COLOUR);
  await expect(dealt).toHaveCSS('background-image', 'none');
  expect(await dealt.evaluate((card) => getComputedStyle(card, '::before').content)).toBe('none');
});

test('a hinted card is tinted with the site’s accent', async ({ page }) => {
  const box = await openHost(page);
  await show(box, CHOICES, { style: { '--spider-accent': '#0000ff' } });
  await button(box, 'hint').click();
  await expect(box.locator('[data-card][data-hinted]').first()).toHaveCSS(
    'box-shadow',
    /srgb 0 0 1 \/ 0\.35/,
  );
});

test('Settings offers no colour that the site has set', async ({ page }) => {
  const box = await openHost(page);
  await show(box, CHOICES);
  for (const [variables, offered] of [
    ['', ['table', 'back']],
    ['--spider-felt: navy', ['back']],
    ['--spider-felt: navy; --spider-back: teal', []],
  ] as const) {
    await page.evaluate((style) => (document.body.style.cssText = style), variables);
    await box.evaluate((box) => box.spider.open('settings'));
    await expect(box.locator('[data-choice="theme"]')).toBeVisible();
    const choices = await box
      .locator('[data-choice="table"], [data-choice="back"]')
      .evaluateAll((all: HTMLElement[]) => all.map(({ dataset }) => dataset.choice));
    expect(choices).toEqual(offered);
    await button(box, 'close').click();
  }
});

/** The red, green and blue that are on the screen at a point. */
async function colourAt(page: Page, x: number, y: number) {
  const picture = await page.screenshot({ clip: { x, y, width: 1, height: 1 } });
  return page.evaluate(
    async (bytes) => {
      const canvas = new OffscreenCanvas(1, 1).getContext('2d')!;
      canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    },
    [...picture],
  );
}

test('a light felt stays light and warm to its corners, and its words can be read', async ({
  page,
}) => {
  const box = await openHost(page);
  await show(box, CHOICES, { style: { '--spider-felt': '#f4ecd8' } });
  const { x, y, height } = (await box.locator('[data-spider]').boundingBox())!;
  const [red, , blue] = await colourAt(page, x + 2, y + height - 3);
  expect(red).toBeGreaterThan(215);
  expect(red - blue).toBeGreaterThan(0xf4 - 0xd8);
  const text = await box.locator('[data-stat="score"]').evaluate((score) => {
    const canvas = new OffscreenCanvas(1, 1).getContext('2d')!;
    canvas.fillStyle = getComputedStyle(score).color;
    canvas.fillRect(0, 0, 1, 1);
    return [...canvas.getImageData(0, 0, 1, 1).data];
  });
  expect(text).toEqual([30, 36, 41, 255]);
});
