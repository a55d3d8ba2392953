import { fingersOn } from '../support/fingers';
import { CHOICES, move, reduce } from '../support/games';
import { cardPoint, columnPoint, expectTable, settled } from '../support/table';
import { expect, PHONE, test } from '../support/test';
import { frames, openHost, show } from './host-page';

const SEVEN = '[data-face="7H"][data-pile="0"]';
const SPACER = '<div style="height: 300px"></div>';
const GAME = '<div id="game" style="height: 600px"></div>';
const LONG_PAGE = `${SPACER}${GAME}${SPACER.repeat(4)}`;

/** Drags the 7♥ to column 2, and checks that the spot that was pressed stays under the pointer. */
async function dragAndWatch(page, box, meanwhile = async () => {}) {
  const start = await cardPoint(box, 0);
  const before = (await box.locator(SEVEN).boundingBox())!;
  const held = { x: start.x + 150, y: start.y + 90 };
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(held.x, held.y, { steps: 3 });
  await meanwhile();
  await frames(page, 3);

  const now = (await box.locator(SEVEN).boundingBox())!;
  expect(Math.hypot(now.x - before.x - 150, now.y - before.y - 90)).toBeLessThan(2);

  const end = await columnPoint(box, 1);
  await page.mouse.move(end.x, end.y, { steps: 2 });
  await page.mouse.up();
  await expectTable(box, reduce(CHOICES, move(0, 1)));
}

const PARENTS = {
  'scaled down': 'transform: scale(0.6)',
  'scaled up': 'width: 700px; transform: scale(1.3); transform-origin: 0 0',
  'scaled unevenly and moved': 'transform: translate(40px, 30px) scale(0.9, 0.6)',
  zoomed: 'zoom: 0.7',
};

for (const [name, style] of Object.entries(PARENTS)) {
  test(`the card stays under the pointer in a parent that is ${name}`, async ({ page }) => {
    const box = await openHost(page, `<div style="${style}">${GAME}</div>`);
    await show(box, CHOICES);
    await dragAndWatch(page, box);
  });
}

test('the card stays under the pointer after the page has scrolled, shifted and resized', async ({
  page,
}) => {
  const box = await openHost(page, LONG_PAGE);
  await show(box, CHOICES);
  await page.setViewportSize({ width: 1000, height: 700 });
  await page.evaluate(() => {
    document.body.style.padding = '50px 0 0 70px';
    scrollTo(0, 280);
  });
  await frames(page, 2);
  await dragAndWatch(page, box);
});

test('the card stays under the pointer while the page scrolls', async ({ page }) => {
  const box = await openHost(page, LONG_PAGE);
  await show(box, CHOICES);
  await dragAndWatch(page, box, () => page.evaluate(() => scrollBy(0, 120)));
});

test('the card stays under the pointer while a parent scrolls', async ({ page }) => {
  const box = await openHost(
    page,
    `<main style="height: 780px; overflow: auto">${LONG_PAGE}</main>`,
  );
  await show(box, CHOICES);
  await dragAndWatch(page, box, () =>
    page.locator('main').evaluate((main) => main.scrollBy(0, 120)),
  );
});

test('a click that wobbles is a click', async ({ page }) => {
  const box = await openHost(page, GAME);
  await show(box, CHOICES);
  const { x, y } = await cardPoint(box, 0);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 6, y - 4, { steps: 3 });
  await page.mouse.up();
  await expectTable(box, reduce(CHOICES, move(0, 2)));
});

test('a drag that ends where it began is no click, and the next click reaches the host', async ({
  page,
}) => {
  const box = await openHost(page, `<input type="checkbox" />${GAME}`);
  await show(box, CHOICES);
  const { x, y } = await cardPoint(box, 0);
  const checkbox = (await page.getByRole('checkbox').boundingBox())!;
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 80, y + 80, { steps: 2 });
  await page.mouse.move(x, y, { steps: 2 });
  await page.mouse.up();
  await page.mouse.click(checkbox.x + 5, checkbox.y + 5);
  await expect(page.getByRole('checkbox')).toBeChecked();
  await settled(page);
  await expectTable(box, CHOICES);
});

test('the wheel scrolls the page, over a card too', async ({ page }) => {
  const box = await openHost(page, LONG_PAGE);
  await show(box, CHOICES);
  const { x, y } = await cardPoint(box, 0);
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('dragging a card never scrolls the page', async ({ page }) => {
    const box = await openHost(page, LONG_PAGE);
    await show(box, CHOICES);
    await page.evaluate(() => scrollTo(0, 200));
    const fingers = await fingersOn(page);
    const start = await cardPoint(box, 0);
    await fingers.press(start);
    await fingers.slide({ x: start.x, y: start.y + 250 });
    await fingers.slide(await columnPoint(box, 1));
    await fingers.lift();
    await expectTable(box, reduce(CHOICES, move(0, 1)));
    expect(await page.evaluate(() => scrollY)).toBe(200);
  });

  test('the felt still scrolls it', async ({ page }) => {
    const box = await openHost(page, LONG_PAGE);
    await show(box, CHOICES);
    const fingers = await fingersOn(page);
    await fingers.drag({ x: 200, y: 750 }, { x: 200, y: 550 });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
    await expectTable(box, CHOICES);
  });
});
