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
