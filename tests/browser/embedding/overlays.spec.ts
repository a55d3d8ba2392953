// The game inside a host's own dialog, drawer or window, and under the host's own handlers.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { fingersOn } from '../support/fingers';
import { CHOICES, move, reduce, saveGame } from '../support/games';
import {
  button,
  cardPoint,
  clickCard,
  columnPoint,
  dragCards,
  expectTable,
  settled,
  stat,
} from '../support/table';
import { expect, PHONE, test } from '../support/test';
import { openHost, show } from './host-page';

async function openIn(page: Page, overlay: 'radix' | 'vaul') {
  await openHost(page, '<div id="root"></div>');
  await page.evaluate(
    async ([overlay, save]) => {
      const { React, createRoot, SpiderSolitaire, core, loadOverlays } = harness;
      const game = React.createElement(SpiderSolitaire, { defaultGame: core.loadGame(save).value });
      window.closings = 0;
      createRoot(document.getElementById('root')).render(
        (await loadOverlays())[overlay](game, () => window.closings++),
      );
    },
    [overlay, saveGame(CHOICES)],
  );
  await expectTable(page, CHOICES);
  await settled(page);
}

const closings = (page: Page) => page.evaluate(() => window.closings);

async function escapeInMidDrag(page: Page) {
  const { x, y } = await cardPoint(page, 0);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 100, y + 100, { steps: 2 });
  await expect(page.locator('[data-lifted]')).toHaveCount(1);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expect(page.locator('[data-lifted]')).toHaveCount(0);
}

async function escapeFromTheMenu(page: Page) {
  await button(page, 'menu').click();
  await expect(button(page, 'settings')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(page, 'settings')).toHaveCount(0);
}

test('it plays under a host that stops every pointer event', async ({ page }) => {
  await openHost(page);
  await page.evaluate((save) => {
    const { React, createRoot, SpiderSolitaire, core } = harness;
    const stop = (event) => event.stopPropagation();
    const names = ['PointerDown', 'PointerMove', 'PointerUp', 'MouseDown', 'MouseUp', 'Click'];
    const handlers = Object.fromEntries(names.map((name) => [`on${name}`, stop]));
    const game = React.createElement(SpiderSolitaire, { defaultGame: core.loadGame(save).value });
    createRoot(document.getElementById('game')).render(React.createElement('div', handlers, game));
  }, saveGame(CHOICES));
  await expectTable(page, CHOICES);
  await clickCard(page, 0);
  await dragCards(page, move(3, 4, 3));
  await expectTable(page, [move(0, 2), move(3, 4, 3)].reduce(reduce, CHOICES));
});

test('in a Radix dialog, Escape closes what the game has open before the host', async ({
  page,
}) => {
  await openIn(page, 'radix');
  await escapeFromTheMenu(page);
  await escapeInMidDrag(page);
  expect(await closings(page)).toBe(0);
  await page.keyboard.press('Escape');
  expect(await closings(page)).toBe(1);
});

test('the same in a <dialog>', async ({ page }) => {
  const box = await openHost(page, '<dialog id="game" style="width: 900px; height: 600px">');
  await box.evaluate((box) => box.showModal());
  await show(box, CHOICES);
  await escapeInMidDrag(page);
  await escapeFromTheMenu(page);
  await expect(box).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(box).toBeHidden();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('in a vaul drawer, a card dragged down leaves the drawer open', async ({ page }) => {
    await openIn(page, 'vaul');
    // A drawer ignores swipes for its first half second.
    await page.waitForTimeout(600);
    const fingers = await fingersOn(page);
    const start = await cardPoint(page, 0);
    await fingers.drag(start, { x: (await columnPoint(page, 1)).x, y: start.y + 400 });
    await expectTable(page, reduce(CHOICES, move(0, 1)));
    expect(await closings(page)).toBe(0);

    await fingers.drag({ x: 200, y: 400 }, { x: 200, y: 750 });
    await expect.poll(() => closings(page)).toBe(1);
  });
});

test('in a window of its own, the game follows that window and not its opener', async ({
  page,
}) => {
  await openHost(page);
  const opening = page.waitForEvent('popup');
  await page.evaluate(
    ([css, save]) => {
      const { React, createRoot, createPortal, SpiderSolitaire, core } = harness;
      const { body } = window.open('', '', 'width=900,height=700').document;
      body.innerHTML = `<style>${css}</style><div style="height: 600px"></div>`;
      const game = React.createElement(SpiderSolitaire, { defaultGame: core.loadGame(save).value });
      createRoot(document.getElementById('game')).render(createPortal(game, body.lastChild));
    },
    [readFileSync('packages/spider-react/dist/styles.css', 'utf8'), saveGame(CHOICES)],
  );
  const popup = await opening;
  await expectTable(popup, CHOICES);
  await page.evaluate(() => {
    Object.defineProperty(document, 'visibilityState', { value: 'hidden' });
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  });
  await dragCards(popup, move(0, 1));
  await expectTable(popup, reduce(CHOICES, move(0, 1)));
  await expect(stat(popup, 'time')).not.toHaveText(/0:0[01]/);
});
