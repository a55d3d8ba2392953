import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { button } from '../support/table';
import { expect, test } from '../support/test';
import { dialog, fromMenu, openHosted, PLAIN, play, tour, winningLine } from './support';

test.use(PLAIN);

for (const [locale, theme] of [
  ['en', 'light'],
  ['vi', 'dark'],
]) {
  test(`axe finds nothing in any dialog: ${locale}, ${theme}`, async ({ page }) => {
    await openHosted(page, { locale, theme });
    await tour(page, async (name) => {
      // Legacy mode spares a blank tab for each run; the page has no frames.
      const axe = new AxeBuilder({ page }).include('.spider-overlay').setLegacyMode();
      const { violations } = await axe.analyze();
      expect
        .soft(
          violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]),
          name,
        )
        .toEqual([]);
    });
  });
}

/** What is out of the game's box, out of the dialog's sides, or too small to press. */
function misfits(page: Page) {
  return dialog(page).evaluate((panel) => {
    const box = panel.closest('[data-spider]')!.getBoundingClientRect();
    const own = panel.getBoundingClientRect();
    const isOut = (inner: DOMRect, outer: DOMRect) =>
      inner.left < outer.left - 1 || inner.right > outer.right + 1;
    const found =
      isOut(own, box) || own.top < box.top || own.bottom > box.bottom + 1 ? ['panel'] : [];
    for (const part of panel.querySelectorAll(
      'button, label:has(input), p, h2, dd, kbd, .spider-card',
    )) {
      const { width, height } = part.getBoundingClientRect();
      // Seven days have to share a phone's width.
      const least = part.matches('[data-date]') ? 24 : 43.9;
      const isSmall = part.matches('button, label') && Math.min(width, height) < least;
      const isCut = !part.matches('.spider-card') && part.scrollWidth > part.clientWidth + 1;
      if (isSmall || isCut || isOut(part.getBoundingClientRect(), own))
        found.push(part.outerHTML.slice(0, 120));
    }
    return found;
  });
}

async function setFontSize(page: Page, standard: number) {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Page.setFontSizes', { fontSizes: { standard } });
}

for (const [width, height, fontSize] of [
  [280, 300, 16],
  [320, 568, 24],
  [844, 390, 24],
]) {
  test(`every dialog fits ${width} by ${height}, in ${fontSize} px type`, async ({ page }) => {
    await setFontSize(page, fontSize);
    await page.setViewportSize({ width, height });
    await openHosted(page, { locale: 'vi' });
    await tour(page, async (name) => expect.soft(await misfits(page), name).toEqual([]));
  });
}

test('all text grows with the browser’s font size', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openHosted(page);
  await tour(page, async (name) => {
    const sizesAt = async (fontSize: number) => {
      await setFontSize(page, fontSize);
      return dialog(page)
        .locator('h2, h3, p, dt, dd, .spider-words, .spider-aside, .spider-badge')
        .evaluateAll((all) => all.map((text) => parseFloat(getComputedStyle(text).fontSize)));
    };
    const [large, usual] = [await sizesAt(24), await sizesAt(16)];
    const growths = large.map((size, index) => size / usual[index]);
    expect.soft(Math.min(...growths), name).toBeGreaterThan(1.2);
  });
});

test('a host’s rules for plain elements change no dialog', async ({ page }) => {
  const looks = async () => {
    const seen: Record<string, string[]> = {};
    await tour(page, async (name) => {
      seen[name] = await dialog(page).evaluate((panel) =>
        [
          ...panel.querySelectorAll(
            'h2, h3, p, a, button, input, textarea, label, ol, ul, li, dl, dd, kbd',
          ),
        ].map((part) => {
          const { color, font, margin, padding, border, display, textTransform } =
            getComputedStyle(part);
          return [
            part.tagName,
            color,
            font,
            margin,
            padding,
            border,
            display,
            textTransform,
          ].join();
        }),
      );
    });
    return seen;
  };
  await openHosted(page, { storageKey: null });
  const plain = await looks();
  await openHosted(page, { storageKey: null });
  await page.addStyleTag({
    content: `h2, h3, p, a, button, input, textarea, label, ol, ul, li, dl, dt, dd, kbd {
      display: inline-block; margin: 9px; padding: 9px; border: 3px solid red; color: red;
      font: italic 31px serif; text-transform: uppercase }`,
  });
  expect(await looks()).toEqual(plain);
});

test('dialogs never scroll the host’s page', async ({ page }) => {
  await openHosted(page);
  await page.addStyleTag({ content: '#root { margin: 600px 0 }' });
  await button(page, 'difficulty').evaluate((opener) => opener.focus({ preventScroll: true }));
  await page.keyboard.press('Enter');
  await expect(dialog(page)).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.locator('.spider-field')).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

for (const locale of ['en', 'vi']) {
  test(`the menu and the win need no scrolling on a phone: ${locale}`, async ({ page }) => {
    async function expectWhole() {
      for (const [width, height] of [
        [320, 568],
        [390, 664],
        [390, 844],
        [844, 390],
      ]) {
        await page.setViewportSize({ width, height });
        const hidden = await dialog(page).evaluate((box) => box.scrollHeight - box.clientHeight);
        expect.soft(hidden, `${width} by ${height}`).toBe(0);
      }
    }
    await openHosted(page, { locale });
    await fromMenu(page);
    await expectWhole();
    await play(page, 29, winningLine(29));
    await expect(dialog(page)).toHaveClass(/spider-win/);
    await expectWhole();
  });
}

test('on a small phone New game is far from Undo', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openHosted(page, { locale: 'vi' });
  await fromMenu(page);
  const undo = (await button(page, 'undo').boundingBox())!;
  for (const action of ['new', 'restart']) {
    expect((await button(page, action).boundingBox())!.y).toBeLessThan(undo.y - 200);
  }
});
