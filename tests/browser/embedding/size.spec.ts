import { CHOICES, move, newGame, reduce } from '../support/games';
import { button, dragCards, expectTable, settled } from '../support/table';
import { expect, test } from '../support/test';
import { frames, openHost, outside, show, sizeOf } from './host-page';

test.use({ reducedMotion: 'reduce' });

const DEAL = newGame({ suits: 4, deal: 7 });

for (const [width, height] of [
  [280, 280],
  [280, 560],
  [480, 300],
  [699, 499],
  [700, 500],
  [1280, 800],
  [2560, 1440],
]) {
  test(`fills a box of ${width} × ${height}, and keeps its menu inside`, async ({ page }) => {
    await page.setViewportSize({ width: Math.max(width, 1280), height: Math.max(height, 800) });
    const box = await openHost(page, undefined, `#game { width: ${width}px; height: ${height}px }`);
    await show(box, DEAL);
    expect(await sizeOf(box)).toEqual({ width, height });
    expect(await outside(box)).toEqual([]);

    await button(box, 'menu').click();
    await expect(box.getByRole('dialog')).toBeVisible();
    await settled(page);
    expect(await outside(box, 'dialog, [role="dialog"]')).toEqual([]);
  });
}

const GAME = '<div id="game" style="display: contents"></div>';
const SIDE = '<aside style="flex: none; width: 200px">Side</aside>';
const WITHOUT_A_HEIGHT = {
  'a block': `<div>${GAME}</div>`,
  'a narrow block': `<div style="width: 280px">${GAME}</div>`,
  'a flex row': `<div style="display: flex">${SIDE}${GAME}</div>`,
  'a flex column': `<div style="display: flex; flex-direction: column">${GAME}</div>`,
  'a centring flex column': `<div style="display: flex; flex-direction: column; align-items: center"><div>${GAME}</div></div>`,
  'a grid': `<div style="display: grid; grid-template-columns: auto 1fr">${SIDE}${GAME}</div>`,
  'a centring grid': `<div style="display: grid; place-items: center"><div>${GAME}</div></div>`,
  'an inline block': `<div style="display: inline-block">${GAME}</div>`,
  'a table cell': `<table><tr><td>${GAME}</td></tr></table>`,
};

for (const [name, html] of Object.entries(WITHOUT_A_HEIGHT)) {
  test(`takes a sensible, steady size in ${name} with no height`, async ({ page }) => {
    const box = await openHost(page, html);
    await show(box, DEAL);
    const size = await sizeOf(box);
    expect(size.width).toBeGreaterThanOrEqual(280);
    expect(size.height).toBeGreaterThanOrEqual(480);
    expect(size.height).toBeLessThanOrEqual(800);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(1280);

    await button(box, 'deal').click();
    await settled(page);
    expect(await sizeOf(box)).toEqual(size);
    expect(await outside(box)).toEqual([]);
  });
}

const BAR = '<header style="flex: none; height: 100px"></header>';
const WITH_ROOM_LEFT = {
  'a flex column': `<div style="display: flex; flex-direction: column; height: 500px">${BAR}${GAME}</div>`,
  'a grid': `<div style="display: grid; grid-template-rows: auto 1fr; height: 500px">${BAR}${GAME}</div>`,
};

for (const [name, html] of Object.entries(WITH_ROOM_LEFT)) {
  test(`takes the room that is left in ${name}`, async ({ page }) => {
    const box = await openHost(page, html);
    await show(box, DEAL);
    expect(await sizeOf(box)).toEqual({ width: 1280, height: 400 });
  });
}

test('takes its size from `style` or `className`', async ({ page }) => {
  const box = await openHost(page, undefined, '.small { width: 400px; height: 350px }');
  await show(box, DEAL, { style: { width: 600, height: 900 } });
  expect(await sizeOf(box)).toEqual({ width: 600, height: 900 });
  await show(box, DEAL, { className: 'small' });
  await expect.poll(() => sizeOf(box)).toEqual({ width: 400, height: 350 });
});

test('mounts in a hidden tab, and plays once that is shown', async ({ page }) => {
  const box = await openHost(page, '<div id="game" hidden style="height: 600px"></div>');
  await show(box, CHOICES);
  await box.evaluate((box) => (box.hidden = false));
  await frames(page, 2);
  expect(await sizeOf(box)).toEqual({ width: 1280, height: 600 });
  await dragCards(page, move(0, 1));
  await expectTable(box, reduce(CHOICES, move(0, 1)));
});

test('follows its box as that is resized, hidden and shown', async ({ page }) => {
  const box = await openHost(page);
  await show(box, DEAL);
  for (const style of ['width: 300px; height: 600px', 'display: none', 'height: 400px']) {
    await box.evaluate((box, style) => (box.style.cssText = style), style);
    await frames(page, 2);
    expect(await outside(box)).toEqual([]);
  }
  const card = (await box.locator('[data-pile="9"]').last().boundingBox())!;
  expect(card.x).toBeGreaterThan(800);
});
