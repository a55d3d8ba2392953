import { CHOICES, move, reduce } from '../support/games';
import { button, dragCards, expectTable, settled } from '../support/table';
import { expect, test } from '../support/test';
import { frames, openHost, show } from './host-page';

const GAME =
  '<div id="game" style="position: absolute; inset: 0; margin: 0; padding: 0; border: 0">';

const HOSTS = {
  'a reset': `
    *, ::before, ::after { box-sizing: border-box; margin: 0; padding: 0; border: 0 solid; font: inherit }
    svg, canvas { display: block; max-width: 100%; height: auto }
    button { background: none; color: inherit; border-radius: 0 }`,
  'a reset that unsets everything': `
    *:where(:not(html, head, head *, canvas, svg, svg *)) { all: unset; display: revert }`,
  'inherited text styles': `
    html { font-size: 10px }
    body { font: italic small-caps 900 28px / 3 cursive; color: red; letter-spacing: 4px; word-spacing: 9px;
      text-align: right; text-transform: uppercase; text-indent: 30px; white-space: pre; text-shadow: 1px 1px red;
      word-break: break-all; cursor: wait }`,
  'a classless framework': `
    button { width: 100%; margin: 8px; padding: 20px; border: 3px solid red; background: blue; color: red;
      font-size: 24px; text-transform: uppercase; box-shadow: 0 0 9px red }
    h1, h2, h3, p, ul, ol, li, dl, dt, dd, label, fieldset, legend, section, header, footer {
      margin: 1em; padding: 0.5em; color: red; font-family: cursive; font-size: 22px; line-height: 2 }
    svg { margin: 4px; fill: red; vertical-align: middle }
    canvas { border: 2px solid; padding: 9px; width: 300px; height: 150px }`,
  'rules for every div and span': `
    div { position: relative; box-sizing: content-box; margin: 2px; padding: 3px; border: 1px solid red }
    span { color: red; font-size: 22px }`,
  'a right-to-left page': 'html { direction: rtl }',
};

/** Where each part is and how its text looks. */
function looks(box) {
  return box.locator('[data-spider]').evaluate((root) =>
    [...root.querySelectorAll('*')]
      .filter((part) => part.matches('[data-card], svg') || part.textContent)
      .filter((part) => part.getBoundingClientRect().width > 1)
      .map((part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        const style = getComputedStyle(part);
        const name = `${part.localName}.${part.getAttribute('class') ?? ''}`;
        const text = [
          style.color,
          style.fontFamily,
          style.fontSize,
          style.fontStyle,
          style.textTransform,
          style.letterSpacing,
        ];
        return [name, ...[x, y, width, height].map(Math.round), ...text].join(' ');
      }),
  );
}

for (const part of ['table', 'menu']) {
  test(`the ${part} looks the same under each host's styles`, async ({ page }) => {
    const box = await openHost(page, GAME);
    await show(box, CHOICES);
    if (part === 'menu') {
      await button(box, 'menu').click();
      await expect(box.getByRole('dialog')).toBeVisible();
      await settled(page);
    }
    const plain = await looks(box);
    for (const [name, content] of Object.entries(HOSTS)) {
      const style = await page.addStyleTag({ content });
      await frames(page, 3);
      const changed = (await looks(box)).map((now, index) => [plain[index], now]);
      expect.soft(changed.filter(([was, now]) => was !== now).slice(0, 3), name).toEqual([]);
      await style.evaluate((style) => style.remove());
    }
  });
}

test('a right-to-left host does not mirror the table or its keys', async ({ page }) => {
  const box = await openHost(page, '<div id="game" dir="rtl" lang="ar"></div>');
  await show(box, CHOICES);
  const left = async (column) => (await box.locator(`[data-column="${column}"]`).boundingBox())!.x;
  expect(await left(0)).toBeLessThan(await left(9));
  await dragCards(page, move(0, 1));
  for (const key of ['2', 'Enter', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expectTable(box, [move(0, 1), move(1, 2)].reduce(reduce, CHOICES));
});

test("the stylesheet changes nothing outside the game's box", async ({ page }) => {
  const box = await openHost(
    page,
    `<h2>Title</h2><p><a href="#">Link</a><span data-card data-face="7H" data-hinted>7</span></p>
    <dl><dt>Term</dt><dd data-stat="score">1</dd></dl><button data-action="deal">Host</button>
    <input /><svg><path /></svg><canvas></canvas><div role="dialog" data-theme="dark"></div>
    <div id="game"></div>`,
  );
  await show(box, CHOICES, { style: { position: 'absolute' } });
  const styles = () =>
    page.locator('html, body, body *:not(#game *)').evaluateAll((all) =>
      all.map((one) => {
        const style = getComputedStyle(one);
        return [...style].map((name) => style.getPropertyValue(name)).join();
      }),
    );
  const styled = await styles();
  await page.evaluate(() => {
    const [sheet] = document.styleSheets;
    // The harness's own two rules come last.
    while (sheet.cssRules.length > 2) sheet.deleteRule(0);
  });
  expect(await styles()).toEqual(styled);
});

test('leaves the page around it as it was, with a dialog open too', async ({ page }) => {
  const box = await openHost(page, '<p>Text <button>Host</button></p><div id="game"></div>');
  const around = () =>
    page.evaluate(() => {
      const copy = document.documentElement.cloneNode(true);
      copy.querySelector('#game').replaceChildren();
      return [copy.outerHTML, document.adoptedStyleSheets.length];
    });
  const before = await around();
  await show(box, CHOICES);
  await dragCards(page, move(0, 1));
  await button(box, 'menu').click();
  await expect(box.getByRole('dialog')).toBeVisible();
  expect(await around()).toEqual(before);
  await page.getByRole('button', { name: 'Host' }).click();
  await expect(page.getByRole('button', { name: 'Host' })).toBeFocused();
});

test("a host's sticky header stays above the cards, the notices and the dialogs", async ({
  page,
}) => {
  const box = await openHost(
    page,
    '<header style="position: fixed; z-index: 1; inset: 0"></header><div id="game"></div>',
  );
  await show(box, CHOICES);
  await box.evaluate((box) => box.spider.dispatch({ type: 'undo' }));
  await button(box, 'menu').dispatchEvent('click');
  await expect(box.getByRole('dialog')).toBeVisible();
  const covered = await box.locator('[data-card], button').evaluateAll((parts) =>
    parts.flatMap((part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2)?.localName ?? [];
    }),
  );
  expect(new Set(covered)).toEqual(new Set(['header']));
});
