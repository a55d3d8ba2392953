import type { Page } from '@playwright/test';
import { storedGame } from '../support/stored';
import { view } from '../support/games';
import { button, columnsOf, columnsOnScreen, settled, stat } from '../support/table';
import { expect, test } from '../support/test';

const INPUTS = Number(process.env.MONKEY_INPUTS ?? 1000);
const CHECK_EVERY = 100;
const SIZES = [
  [390, 844],
  [844, 390],
  [320, 568],
  [768, 1024],
  [1000, 640],
];
const KEYS =
  'u u u Control+z Control+y d Space h f Enter Enter Escape Escape Tab ArrowLeft ArrowRight ArrowUp ArrowDown 1 4 7 0'.split(
    ' ',
  );

function seeded(seed: number) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/** What is wrong with the picture, once nothing is moving or lifted. */
function faultsOnScreen(page: Page) {
  return page.evaluate(() => {
    const box = (element: Element) => element.getBoundingClientRect();
    const faults = [
      ...document.querySelectorAll('[data-lifted], [data-turning], [data-target]'),
    ].map((element) => `still marked: ${element.cloneNode().outerHTML}`);
    if (document.querySelectorAll('[data-card]').length !== 104) faults.push('not 104 cards');
    for (const place of document.querySelectorAll('[data-column], [data-stock], [data-done]')) {
      const area = box(place);
      const cards = [...place.querySelectorAll<HTMLElement>('[data-card]')];
      cards.forEach((card, index) => {
        const { left, right, top, bottom } = box(card);
        const isInside =
          left > area.left - 2 &&
          right < area.right + 2 &&
          top > area.top - 2 &&
          bottom < area.bottom + 2;
        const isInOrder =
          !place.matches('[data-column]') ||
          (card.dataset.index === String(index) &&
            (index === 0 || top >= box(cards[index - 1]).top));
        if (!isInside || !isInOrder) faults.push(`astray: ${card.cloneNode().outerHTML}`);
      });
    }
    return faults;
  });
}

test(`${INPUTS} random inputs, and the screen always settles to the game`, async ({
  page,
  context,
}) => {
  test.setTimeout(1_200_000);
  const random = seeded(Number(process.env.MONKEY_SEED ?? 2026));
  const oneOf = <T>(list: T[]) => list[Math.floor(random() * list.length)];
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  // With a listener, a file chooser is caught and never shown.
  page.on('filechooser', () => {});
  await page.addInitScript(
    `Math.random = (${seeded})(${Math.floor(random() * 1e9)} + (sessionStorage.visits = Number(sessionStorage.visits ?? 0) + 1))`,
  );
  await page.setViewportSize({ width: 844, height: 390 });
  await page.goto('/?lang=en');
  await button(page, 'play').click();

  const anywhere = () => {
    const { width, height } = page.viewportSize()!;
    return [random() * width, random() * height] as const;
  };
  const onSome = async (selector: string) =>
    (await page.evaluate(
      ([selector, share]) => {
        const all = document.querySelectorAll(selector);
        const box = all[Math.floor(share * all.length)]?.getBoundingClientRect();
        return box && ([box.x + box.width / 2, box.y + 6] as const);
      },
      [selector, random()] as const,
    )) ?? anywhere();
  const onCard = () => onSome('[data-column] [data-face]:not([data-buried])');

  let mostMoves = 0;
  for (let input = 1; input <= INPUTS; input++) {
    const roll = random();
    if (roll < 0.3) await page.mouse.click(...(await onCard()));
    else if (roll < 0.38) await page.mouse.click(...anywhere());
    else if (roll < 0.45)
      await page.mouse.click(...(await onSome('[data-spider] button:not([inert] *)')));
    else if (roll < 0.6) {
      await page.mouse.move(...(await onCard()));
      await page.mouse.down();
      await page.mouse.move(...anywhere(), { steps: 2 });
      if (random() < 0.15) await page.keyboard.press(oneOf(KEYS));
      await page.mouse.up();
    } else if (roll < 0.985) await page.keyboard.press(oneOf(KEYS));
    else if (roll < 0.996) {
      const [width, height] = oneOf(SIZES);
      await page.setViewportSize({ width, height });
    } else {
      await page.reload();
      await page.waitForSelector('[data-card]');
    }

    if (input % CHECK_EVERY > 0) continue;
    await expect(async () => {
      // Closes what is open, puts down what is lifted, and stops a solution that is playing.
      await page.keyboard.press('Escape');
      await page.evaluate(() => document.querySelector<HTMLElement>('.spider-field')!.focus());
      await page.keyboard.press('Escape');
      await page.evaluate(() =>
        document.querySelector<HTMLElement>('[data-action="stop"]')?.click(),
      );
      await settled(page);
      const game = await storedGame(page);
      expect(await columnsOnScreen(page)).toEqual(columnsOf(game));
      expect(await stat(page, 'moves').textContent()).toBe(String(view(game).moves));
      expect(await faultsOnScreen(page)).toEqual([]);
      mostMoves = Math.max(mostMoves, view(game).moves);
    }, `after ${input} inputs`).toPass({ timeout: 15_000 });
  }
  expect(mostMoves).toBeGreaterThan(20);
});
