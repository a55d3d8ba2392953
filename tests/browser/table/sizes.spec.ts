import { LONG_COLUMN, newGame, position } from '../support/games';
import { changeSetting } from '../support/settings';
import { boxesOf, button, centre, openGame, overlap } from '../support/table';
import { expect, test } from '../support/test';

test.use({ reducedMotion: 'reduce' });

const SIZES = [
  [320, 568],
  [390, 844],
  [844, 390],
  [568, 320],
  [768, 1024],
  [1280, 800],
  [2560, 1440],
];

for (const [width, height] of SIZES) {
  test(`${width}×${height}: a 30-card column and every control fit, apart`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openGame(page, LONG_COLUMN, { locale: 'vi' });
    const cards = await boxesOf(page, '[data-column] [data-card]');
    const buttons = (await boxesOf(page, 'button')).filter(({ width }) => width > 0);
    const others = await boxesOf(page, '[data-stock], [data-done], [data-stat]');
    const controls = [...buttons, ...others];

    for (const name of ['difficulty', 'undo', 'hint', 'deal', 'menu']) {
      await expect(button(page, name)).toBeVisible();
    }
    const outside = [...cards, ...controls].filter(
      (box) => box.left < 0 || box.top < 0 || box.right > width || box.bottom > height,
    );
    expect(outside).toEqual([]);
    expect(buttons.filter((box) => Math.min(box.width, box.height) < 44)).toEqual([]);
    const clashes = controls.filter((one) =>
      [...cards, ...controls].some((other) => other !== one && overlap(one, other)),
    );
    expect(clashes).toEqual([]);
    const clipped = await page
      .locator('button')
      .evaluateAll((all) =>
        all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent),
      );
    expect(clipped).toEqual([]);
    const covered = await page
      .locator('button:visible, [data-stat], [data-stock]')
      .evaluateAll((all) =>
        all.flatMap((one) => {
          const { x, y, width, height } = one.getBoundingClientRect();
          const hit = document.elementFromPoint(x + width / 2, y + height / 2);
          return one.contains(hit) ? [] : [one.cloneNode().outerHTML];
        }),
      );
    expect(covered).toEqual([]);

    const span =
      Math.max(...cards.map((box) => box.right)) - Math.min(...cards.map((box) => box.left));
    expect(span / width).toBeGreaterThan(0.72);
    expect(
      await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]),
    ).toEqual([width, height]);
  });
}

test('390×844: every card of a 20-card column shows its rank and suit, at 14 px or more', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openGame(
    page,
    position(`
    1: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S KS QS JS TS 9S 8S 7S 6S
    2: [AS AS 2S 3S 4S] 5S
    done: S S S S S S`),
  );
  const cards = await page.locator('[data-pile="0"]').evaluateAll((all) =>
    all.map((card) => ({
      top: card.getBoundingClientRect().top,
      size: parseFloat(getComputedStyle(card).fontSize),
    })),
  );
  expect(cards).toHaveLength(20);
  for (const [index, { top, size }] of cards.slice(0, -1).entries()) {
    expect(size).toBeGreaterThanOrEqual(14);
    // The suit is drawn in the same strip as the rank, and is no taller.
    expect(cards[index + 1].top - top).toBeGreaterThanOrEqual(size);
  }
});

test('a phone on its side has the buttons in a rail', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await openGame(page, newGame({ suits: 1, deal: 1 }));
  const last = (await page.locator('[data-column="9"]').boundingBox())!;
  for (const name of ['menu', 'undo', 'hint', 'deal']) {
    expect((await centre(button(page, name))).x).toBeGreaterThan(last.x + last.width);
  }
  expect(last.height).toBeGreaterThan(370);
});

for (const [width, height] of [
  [390, 844],
  [844, 390],
]) {
  test(`${width}×${height}: the left-handed layout moves the buttons only`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openGame(page, newGame({ suits: 1, deal: 1 }));
    const table = await boxesOf(page, '[data-card]');
    expect((await centre(button(page, 'deal'))).x).toBeGreaterThan(width / 2);
    await changeSetting(page, 'leftHanded');
    expect((await centre(button(page, 'deal'))).x).toBeLessThan(width / 2);
    expect(await boxesOf(page, '[data-card]')).toEqual(table);
  });
}

test('the notch and the home bar are left clear', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setSafeAreaInsetsOverride', {
    insets: { left: 47, right: 47, bottom: 21 },
  });
  await openGame(page, LONG_COLUMN);
  const under = (await boxesOf(page, '[data-card], button')).filter(
    (box) => box.left < 46 || box.right > 798 || box.bottom > 369,
  );
  expect(under).toEqual([]);
});

test('a table with every card face up stays under 600 elements', async ({ page }) => {
  const suits = [...'SHDCSHDC'];
  const columns = suits.map(
    (suit, column) => `${column + 1}: ${[...'A23456789TJQK'].map((rank) => rank + suit).join(' ')}`,
  );
  await openGame(page, position(columns.join('\n')));
  await expect(page.locator('[data-face]')).toHaveCount(104);
  expect(await page.locator('*').count()).toBeLessThanOrEqual(600);
});

for (const [width, height] of [
  [1280, 800],
  [390, 844],
]) {
  test(`${width}×${height}: a table painted half-way through its HTML has each part in its place`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await openGame(page, newGame({ suits: 1, deal: 1 }));
    const moved = await page.evaluate(() => {
      const parts = [
        ...document.querySelectorAll(
          '[data-done], [data-action], dl > div, [data-stock], [data-column]',
        ),
      ];
      const corner = (part: Element) =>
        `${Math.round(part.getBoundingClientRect().x)} ${Math.round(part.getBoundingClientRect().y)}`;
      const whole = parts.map(corner);
      const layout = document.querySelector('.spider-board')!;
      return parts.toReversed().flatMap((last, fromEnd) => {
        for (let node = last; node !== layout; node = node.parentElement!) {
          while (node.nextElementSibling) node.nextElementSibling.remove();
        }
        return corner(last) === whole.at(-1 - fromEnd) ? [] : [last.cloneNode().outerHTML];
      });
    });
    expect(moved).toEqual([]);
  });
}
