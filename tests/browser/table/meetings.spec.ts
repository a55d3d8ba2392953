// Where one way of playing meets another: a hint and a lifted card, a held key, a resting thumb.
import type { Page } from '@playwright/test';
import { fingersOn } from '../support/fingers';
import { CHOICES, hint, LONG_COLUMN, move, newGame, ONE_FROM_FLY_OFF } from '../support/games';
import { reduce } from '../support/games';
import * as table from '../support/table';
import { expect, PHONE, test } from '../support/test';

const { button, cardPoint, centre, columnPoint, expectTable, openGame, statusRegion } = table;
const FRESH = newGame({ suits: 2, deal: 5 });
const DEAL = { type: 'deal' } as const;
const LANDSCAPE = { width: 844, height: 390 };
const SEARCH = { timeout: 60_000 };
const field = (page: Page) => page.locator('.spider-field');
const lit = (page: Page) => page.locator('[data-hinted="source"]').first();

test.describe('a hint', () => {
  test('puts a lifted card back and brings the cursor, each time it is asked for', async ({
    page,
  }) => {
    await openGame(page, CHOICES);
    for (const asked of ['first', 'again']) {
      for (const key of ['9', 'Enter']) await field(page).press(key);
      await expect(page.locator('[data-lifted]')).toHaveCount(1);
      await page.keyboard.press('h');
      await expect(page.locator('[data-lifted]'), asked).toHaveCount(0, SEARCH);
      await expect(lit(page)).toHaveAttribute('data-cursor');
    }
  });

  test('closes a fan, and Escape closes the hint before the page hears of it', async ({ page }) => {
    await page.setViewportSize(LANDSCAPE);
    await openGame(page, LONG_COLUMN);
    await page.evaluate(() => {
      window['escapes'] = 0;
      document.addEventListener('keydown', ({ key }) => key === 'Escape' && window['escapes']++);
    });
    await button(page, 'fan').click();
    await button(page, 'hint').click();
    await expect(lit(page)).toBeVisible(SEARCH);
    await expect(page.locator('[data-fanned]')).toHaveCount(0);
    await page.keyboard.press('Escape');
    await expect(page.locator('[data-hinted], .spider-notice')).toHaveCount(0);
    await page.keyboard.press('Escape');
    expect(await page.evaluate(() => window['escapes'])).toBe(1);
  });

  test('has the card itself for its ghost, which leaves the target’s rank in view', async ({
    page,
  }) => {
    await page.setViewportSize(LANDSCAPE);
    await openGame(page, LONG_COLUMN, { messages: { card: '{rank} de {suit}' } });
    await button(page, 'hint').click();
    const ghost = page.locator('.spider-ghost');
    await expect(ghost).toHaveText(await lit(page).innerText(SEARCH), SEARCH);
    await expect(page.locator('[data-card], [data-face]:not([data-card])')).toHaveCount(104);
    await ghost.evaluate((element) => {
      const [slide] = element.getAnimations();
      slide!.pause();
      slide!.currentTime = 1200;
    });
    const target = table.pile(page, hint(LONG_COLUMN).action!['to']).last();
    const [landed, parent] = [(await ghost.boundingBox())!, (await target.boundingBox())!];
    expect(landed.x).toBeCloseTo(parent.x, 0);
    expect(landed.y - parent.y).toBeGreaterThan(25);
  });
});

test('F says when there is nothing to fan, and the arrows work from a button', async ({ page }) => {
  await openGame(page, CHOICES);
  await field(page).press('f');
  await expect(statusRegion(page)).toContainText('none to fan out');

  await page.setViewportSize(LANDSCAPE);
  await openGame(page, LONG_COLUMN);
  await button(page, 'fan').press('Enter');
  await page.keyboard.press('ArrowUp');
  await expect(field(page)).toBeFocused();
  await expect(page.locator('[data-spread][data-cursor]')).toHaveAttribute('data-face', '8H');
});

test('a held Enter deals once, and a quick second click turns a second month', async ({ page }) => {
  await page.clock.setFixedTime(new Date('2027-03-15T12:00'));
  await openGame(page, FRESH);
  await button(page, 'deal').focus();
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expectTable(page, reduce(FRESH, DEAL));

  await page.evaluate(() => window['harness'].spider.showDaily());
  await expect(button(page, 'previous-month')).toBeVisible();
  await table.settled(page);
  await table.doubleClick(page, await centre(button(page, 'previous-month')));
  await expect(page.getByRole('grid')).toHaveAccessibleName('January 2027');
});

test('Firefox’s click for a screen reader plays a card, and deals', async ({ page }) => {
  async function activate(selector: string) {
    for (const type of ['mousedown', 'mouseup', 'click']) {
      await page.locator(selector).last().dispatchEvent(type, { detail: 1 });
    }
  }
  await openGame(page, CHOICES);
  await activate('[data-pile="0"]');
  await expectTable(page, reduce(CHOICES, move(0, 2)));
  await openGame(page, FRESH);
  await activate('[data-stock]');
  await expectTable(page, reduce(FRESH, DEAL));
});

test('no card is left flying when the game is hidden during a fly-off', async ({ page }) => {
  await page.goto('/harness/');
  await page.evaluate((defaultGame) => {
    const { React, createRoot, SpiderSolitaire } = window['harness'];
    const root = createRoot(document.getElementById('root'));
    const game = React.createElement(SpiderSolitaire, { defaultGame });
    window['show'] = (mode) => root.render(React.createElement(React.Activity, { mode }, game));
    window['show']('visible');
  }, ONE_FROM_FLY_OFF);
  await page.waitForLoadState('networkidle');
  const goOn = await table.freezeTime(page);
  await table.clickCard(page, 1, 3);
  await expect(page.locator('[data-pile="done"][data-flying]')).toHaveCount(13);
  await page.evaluate(() => window['show']('hidden'));
  await expect(page.locator('[data-spider]')).toBeHidden();
  await goOn();
  await page.evaluate(() => window['show']('visible'));
  await expect(page.locator('[data-spider]')).toBeVisible();
  await expect(page.locator('[data-flying]')).toHaveCount(0);
  const { x, y } = await centre(page.locator('.spider-place').nth(6));
  expect(
    await page.evaluate(({ x, y }) => document.elementFromPoint(x, y)!['dataset'].face, { x, y }),
  ).toBe('KS');
});

test.describe('on a phone', () => {
  test.use(PHONE);
  const scale = (page: Page) => page.evaluate(() => visualViewport!.scale);

  for (const [where, thumb] of [
    ['under the columns', { x: 30, y: 680 }],
    ['beside the stock', { x: 280, y: 30 }],
  ] as const) {
    test(`a thumb that rests ${where} does not stop a drag`, async ({ page }) => {
      await openGame(page, CHOICES);
      const fingers = await fingersOn(page);
      await fingers.press(thumb, 1);
      await fingers.press(await cardPoint(page, 0));
      await fingers.slide(await columnPoint(page, 5));
      await fingers.slide({ x: thumb.x + 25, y: thumb.y + 25 }, 1);
      await fingers.slide(await columnPoint(page, 9));
      await fingers.lift(0);
      await fingers.lift(1);
      await expectTable(page, reduce(CHOICES, move(0, 9)));
      expect(await scale(page)).toBe(1);
    });
  }

  test('a pinch on the felt zooms', async ({ page }) => {
    await openGame(page, CHOICES);
    const fingers = await fingersOn(page);
    await fingers.press({ x: 170, y: 550 }, 0);
    await fingers.press({ x: 220, y: 550 }, 1);
    await fingers.slide({ x: 60, y: 550 }, 0, 8);
    await fingers.slide({ x: 330, y: 550 }, 1, 8);
    await expect.poll(() => scale(page)).toBeGreaterThan(1.5);
  });

  test('large print makes the 10s and the corner suits larger too', async ({ page }) => {
    async function sizes(largePrint: boolean) {
      await openGame(page, CHOICES, { defaultSettings: { largePrint } });
      return page.locator('[data-pile="3"][data-face="TS"]').evaluate((card) => {
        const corner = document.createElementNS('http://www.w3.org/2000/svg', 'path');
        const outline = card.querySelector('path')!.getAttribute('d')!;
        corner.setAttribute('d', outline.slice(0, outline.indexOf('M', 1)));
        card.querySelector('svg')!.append(corner);
        return [parseFloat(getComputedStyle(card).fontSize), corner.getBBox().width];
      });
    }
    const [usual, large] = [await sizes(false), await sizes(true)];
    for (const index of [0, 1]) expect(large[index]! / usual[index]!).toBeGreaterThan(1.14);
  });
});
