// A press means what the player aimed at, and means it once.
import type { Page } from '@playwright/test';
import { fingersOn, type Point } from '../support/fingers';
import { CHOICES, LONG_COLUMN, move, newGame, ONE_FROM_FLY_OFF, reduce } from '../support/games';
import {
  button,
  cardPoint,
  centre,
  columnPoint,
  doubleClick,
  expectTable,
  openGame,
  stat,
  statusRegion,
} from '../support/table';
import { expect, PHONE, test } from '../support/test';

test.use({ reducedMotion: 'reduce' });

const FRESH = newGame({ suits: 1, deal: 1 });
const lifted = (page: Page) => page.locator('[data-lifted]');

async function hold(page: Page, from: Point, to: Point) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the middle of a card means that card, and a refusal gives its reason', async ({ page }) => {
    await openGame(page, CHOICES);
    const fingers = await fingersOn(page);
    // Each lies just above a card that could move.
    await fingers.tap(await cardPoint(page, 5, 2));
    await expect(statusRegion(page)).toContainText('only if they run down in one suit');
    await fingers.tap(await cardPoint(page, 0, 2));
    await expect(statusRegion(page)).toContainText('face down');
    await expectTable(page, CHOICES);
  });

  test('a drop goes to the column that the card mostly covers, or back', async ({ page }) => {
    await openGame(page, CHOICES);
    const fingers = await fingersOn(page);
    const seven = await cardPoint(page, 0);
    const illegal = await cardPoint(page, 3);
    await fingers.drag(seven, { x: illegal.x - 12, y: illegal.y });
    await expect(statusRegion(page)).toContainText('can only go on an 8');
    const { x } = await columnPoint(page, 1);
    await fingers.drag(seven, { x, y: (await centre(button(page, 'undo'))).y });
    await expect(lifted(page)).toHaveCount(0);
    await expectTable(page, CHOICES);
    await fingers.drag(seven, { x: illegal.x - 24, y: illegal.y });
    await expectTable(page, reduce(CHOICES, move(0, 2)));
  });

  test('a double tap on Deal deals once, and one on Undo undoes twice', async ({ page }) => {
    await openGame(page, reduce(FRESH, { type: 'deal' }));
    const fingers = await fingersOn(page);
    await fingers.doubleTap(await centre(button(page, 'deal')));
    await expect(page.locator('[data-stock]')).toHaveText('3');
    await fingers.doubleTap(await centre(button(page, 'undo')));
    await expect(page.locator('[data-stock]')).toHaveText('5');
    await expect(stat(page, 'moves')).toHaveText('4');
  });

  test('another finger that is cancelled leaves a drag alone', async ({ page }) => {
    await openGame(page, CHOICES);
    const fingers = await fingersOn(page);
    await fingers.press(await cardPoint(page, 0));
    await fingers.slide(await columnPoint(page, 1));
    // The protocol can only cancel every finger at once.
    await page.locator('[data-column="5"]').dispatchEvent('pointercancel', { pointerId: 99 });
    await expect(lifted(page)).toHaveCount(1);
    await fingers.lift();
    await expectTable(page, reduce(CHOICES, move(0, 1)));
  });
});

test('a card that is let go over its own fan goes back', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await openGame(page, LONG_COLUMN);
  await button(page, 'fan').click();
  // The 6 of spades would fit column 2, which lies under the fan.
  await hold(page, await cardPoint(page, 0, 4), await columnPoint(page, 1));
  await expect(lifted(page)).toHaveCount(4);
  await page.mouse.up();
  await expect(lifted(page)).toHaveCount(0);
  await expectTable(page, LONG_COLUMN);
});

test('a screen reader’s press acts on the card that it names', async ({ page }) => {
  await openGame(page, CHOICES);
  const activate = (name: string) =>
    page.getByRole('button', { name }).evaluate((card) => {
      const { x, y, width, height } = card.getBoundingClientRect();
      const at = { bubbles: true, clientX: x + width / 2, clientY: y + height / 2 };
      card.dispatchEvent(new PointerEvent('pointerdown', at));
      card.dispatchEvent(new PointerEvent('pointerup', at));
      card.dispatchEvent(new PointerEvent('click', { ...at, detail: 1 }));
    });
  await activate('9 of spades, buried');
  await expect(statusRegion(page)).toContainText('only if they run down in one suit');
  await activate('Queen of spades, run of 3');
  await expectTable(page, reduce(CHOICES, move(3, 6, 3)));
});

test('a double click moves one card, and deals once', async ({ page }) => {
  await openGame(page, CHOICES);
  await doubleClick(page, await cardPoint(page, 0));
  await expectTable(page, reduce(CHOICES, move(0, 2)));

  await openGame(page, FRESH);
  await doubleClick(page, await centre(page.locator('[data-stock]')));
  await doubleClick(page, await centre(button(page, 'deal')));
  await expectTable(page, reduce(reduce(FRESH, { type: 'deal' }), { type: 'deal' }));
});

test('the second half of a double click does not act on what the first uncovered', async ({
  page,
}) => {
  await openGame(page, ONE_FROM_FLY_OFF);
  await button(page, 'menu').click();
  await page.evaluate(() => {
    window['pressed'] = 0;
    document.querySelector('[role="application"]')!.addEventListener('pointerdown', () => {
      window['pressed']++;
    });
  });
  await doubleClick(page, await centre(button(page, 'can-win')), () =>
    expect(button(page, 'show')).toBeVisible(),
  );
  expect(await page.evaluate(() => window['pressed'])).toBe(0);

  await doubleClick(page, await centre(button(page, 'show')), () =>
    expect(button(page, 'stop')).toBeVisible(),
  );
  await expect(stat(page, 'moves')).toHaveText('2');
});

test('a right click puts a dragged card back', async ({ page }) => {
  await openGame(page, CHOICES);
  const home = await cardPoint(page, 0);
  await hold(page, home, await columnPoint(page, 1));
  await expect(lifted(page)).toHaveCount(1);
  await page.mouse.down({ button: 'right' });
  await expect.poll(() => cardPoint(page, 0)).toEqual(home);
  await page.mouse.up({ button: 'right' });
  await page.mouse.up();
  await expectTable(page, CHOICES);
});

test('a press on the stock that slides away deals nothing', async ({ page }) => {
  await openGame(page, FRESH);
  await hold(page, await centre(page.locator('[data-stock]')), { x: 600, y: 600 });
  await page.mouse.up();
  await expectTable(page, FRESH);
});

test('a held Undo repeats, and Redo beside it goes forward again', async ({ page }) => {
  const game = [1, 2, 3].reduce((game) => reduce(game, { type: 'deal' }), FRESH);
  await openGame(page, game);
  await button(page, 'undo').hover();
  await page.mouse.down();
  await expect(page.locator('[data-stock]')).toHaveText('5');
  await page.mouse.up();
  await expect(statusRegion(page)).not.toContainText('nothing to undo');
  await button(page, 'redo').click();
  await expect(page.locator('[data-stock]')).toHaveText('4');
});
