import { fingersOn } from '../support/fingers';
import { CHOICES, LONG_COLUMN, move, newGame, reduce } from '../support/games';
import {
  button,
  cardPoint,
  centre,
  columnPoint,
  expectTable,
  openGame,
  pile,
  settled,
  statusRegion,
} from '../support/table';
import { expect, PHONE, test } from '../support/test';

test.use(PHONE);

test('a finger taps, and holds and drags, without scrolling or selecting', async ({ page }) => {
  await openGame(page, CHOICES);
  await page.evaluate(() => (document.body.style.paddingBottom = '2000px'));
  const fingers = await fingersOn(page);
  await fingers.tap(await cardPoint(page, 0));
  let game = reduce(CHOICES, move(0, 2));
  await expectTable(page, game);
  await settled(page);

  await fingers.press(await cardPoint(page, 3, 3));
  await page.waitForTimeout(700);
  await fingers.slide({ x: 200, y: 20 });
  await fingers.slide(await columnPoint(page, 4));
  await fingers.lift();
  game = reduce(game, move(3, 4, 3));
  await expectTable(page, game);
  expect(
    await page.evaluate(() => [scrollY, visualViewport!.scale, String(getSelection())]),
  ).toEqual([0, 1, '']);
});

test('a button takes a tap straight after a quick drag', async ({ page }) => {
  await openGame(page, CHOICES);
  const fingers = await fingersOn(page);
  const undo = await centre(button(page, 'undo'));
  await fingers.drag(await cardPoint(page, 0), await columnPoint(page, 9));
  await fingers.tap(undo);
  await expectTable(page, reduce(reduce(CHOICES, move(0, 9)), { type: 'undo' }));
});

test('a tap that just misses takes the nearest card that can move', async ({ page }) => {
  await openGame(page, CHOICES);
  const fingers = await fingersOn(page);
  const seven = (await page.locator('[data-pile="0"][data-face]').boundingBox())!;
  await fingers.tap({ x: seven.x + 10, y: seven.y - 2 });
  const game = reduce(CHOICES, move(0, 2));
  await expectTable(page, game);
  await settled(page);

  const six = (await pile(page, 7).boundingBox())!;
  await fingers.tap({ x: six.x + 10, y: six.y + six.height + 12 });
  await expectTable(page, reduce(game, move(7, 2)));
});

test('a double tap moves one card and deals once; taps on different cards all count', async ({
  page,
}) => {
  await openGame(page, CHOICES);
  const fingers = await fingersOn(page);
  const [seven, queen, four] = await Promise.all([
    cardPoint(page, 0),
    cardPoint(page, 3, 3),
    cardPoint(page, 5),
  ]);
  await fingers.doubleTap(seven);
  // Two thumbs: the second lands before the first has left.
  await fingers.press(queen, 0);
  await fingers.press(four, 1);
  await fingers.lift(0);
  await fingers.lift(1);
  await expectTable(page, [move(0, 2), move(3, 6, 3), move(5, 9)].reduce(reduce, CHOICES));

  const fresh = newGame({ suits: 2, deal: 5 });
  await openGame(page, fresh);
  await fingers.doubleTap(await centre(page.locator('[data-stock]')));
  await expectTable(page, reduce(fresh, { type: 'deal' }));
});

test('a tap counts even if the other thumb makes a whole move while it is down', async ({
  page,
}) => {
  await openGame(page, CHOICES);
  const fingers = await fingersOn(page);
  const [seven, queen] = await Promise.all([cardPoint(page, 0), cardPoint(page, 3, 3)]);
  await fingers.press(seven, 0);
  await fingers.press(queen, 1);
  await fingers.lift(1);
  await fingers.lift(0);
  await expectTable(page, [move(3, 6, 3), move(0, 2)].reduce(reduce, CHOICES));
});

test('a cancelled touch or a rotation in mid-drag puts the card back', async ({ page }) => {
  await openGame(page, CHOICES);
  const fingers = await fingersOn(page);
  const home = await cardPoint(page, 0);
  await fingers.press(home);
  await fingers.slide(await columnPoint(page, 1));
  await expect(page.locator('[data-lifted]')).toHaveCount(1);
  await fingers.cancel();
  await expect.poll(() => cardPoint(page, 0)).toEqual(home);

  await fingers.press(home);
  await fingers.slide(await columnPoint(page, 1));
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(page.locator('[data-lifted]')).toHaveCount(0);
  await fingers.lift();
  await settled(page);
  await expectTable(page, CHOICES);
  await fingers.drag(await cardPoint(page, 0), await columnPoint(page, 1));
  await expectTable(page, reduce(CHOICES, move(0, 1)));
});

test('a second finger does not disturb a drag', async ({ page }) => {
  await openGame(page, CHOICES);
  const fingers = await fingersOn(page);
  const queen = await cardPoint(page, 3, 3);
  await fingers.press(await cardPoint(page, 0));
  await fingers.slide(await columnPoint(page, 1));
  const held = await centre(page.locator('[data-lifted]'));
  await fingers.press(queen, 1);
  await fingers.slide({ x: queen.x + 3, y: queen.y + 3 }, 1);
  await fingers.lift(1);
  expect(await centre(page.locator('[data-lifted]'))).toEqual(held);
  await fingers.lift(0);
  await expectTable(page, reduce(CHOICES, move(0, 1)));
});

test('a crowded column fans out, so that any card can be read and picked', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await openGame(page, LONG_COLUMN);
  await button(page, 'fan').tap();
  await expect(statusRegion(page)).toContainText('Column 1 is fanned out');
  await settled(page);
  const readable = await page.locator('[data-pile="0"][data-face]').evaluateAll(
    (cards) =>
      cards.filter((card) => {
        const { x, y, width } = card.getBoundingClientRect();
        return [3, 20].every(
          (depth) => document.elementFromPoint(x + width / 2, y + depth) === card,
        );
      }).length,
  );
  expect(readable).toBe(25);

  const fingers = await fingersOn(page);
  await fingers.tap(await cardPoint(page, 0, 4));
  await expectTable(page, reduce(LONG_COLUMN, move(0, 1, 4)));
  await expect(page.locator('[data-fanned]')).toHaveCount(0);
  await settled(page);

  await fingers.tap(await cardPoint(page, 0, 12));
  await expect(page.locator('[data-fanned]')).toHaveCount(1);
  await fingers.tap({ x: 600, y: 250 });
  await expect(page.locator('[data-fanned]')).toHaveCount(0);

  for (const open of [1, 0]) {
    // Any sooner, the second would be half of a double tap.
    await page.waitForTimeout(400);
    await button(page, 'fan').tap();
    await expect(page.locator('[data-fanned]')).toHaveCount(open);
  }
});
