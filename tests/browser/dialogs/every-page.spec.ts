import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { button } from '../support/table';
import { expect, test } from '../support/test';
import { dialog, fromMenu, openHosted, tour } from './support';

test.use({ reducedMotion: 'reduce' });

for (const locale of ['en', 'vi']) {
  for (const theme of ['light', 'dark']) {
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
      const isSmall = part.matches('button, label') && Math.min(width, height) < 43.9;
      const isCut = !part.matches('.spider-card') && part.scrollWidth > part.clientWidth + 1;
      if (isSmall || isCut || isOut(part.getBoundingClientRect(), own))
        found.push(part.outerHTML.slice(0, 120));
    }
    return found;
  });
}

for (const [width, height] of [
  [280, 300],
  [844, 390],
  [2560, 1440],
]) {
  test(`every dialog fits a box of ${width} by ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openHosted(page, { locale: 'vi' });
    await tour(page, async (name) => expect.soft(await misfits(page), name).toEqual([]));
  });
}

test('a host’s rules for plain elements change no dialog', async ({ page }) => {
  const looks = async () => {
    const seen: Record<string, string[]> = {};
    await tour(page, async (name) => {
      seen[name] = await dialog(page).evaluate((panel) =>
        [
          ...panel.querySelectorAll(
            'h2, h3, p, button, input, textarea, label, ol, li, dl, dd, kbd',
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
    content: `h2, h3, p, button, input, textarea, label, ol, li, dl, dt, dd, kbd {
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
  await expect(button(page, 'difficulty')).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('on a small phone the whole menu shows, with New game away from Undo', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openHosted(page, { locale: 'vi' });
  await fromMenu(page);
  await expect(button(page, 'backup')).toBeInViewport({ ratio: 0.9 });
  const undo = (await button(page, 'undo').boundingBox())!;
  for (const action of ['new', 'restart', 'redo']) {
    expect((await button(page, action).boundingBox())!.y).toBeLessThan(undo.y - 200);
  }
});
