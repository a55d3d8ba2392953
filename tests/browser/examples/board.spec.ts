import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { WON_GAME } from '../../../examples/article/games';
import { CHOICES, gameAt, LONG_COLUMN, move, newGame, type Game } from '../support/games';
import { button, columnsOf, columnsOnScreen, settled } from '../support/table';
import { expect, test } from '../support/test';
import { hydrate, open, serve } from './site';

test('ten diagrams are as tall as their cards, before and after hydration', async ({ page }) => {
  const games = [LONG_COLUMN, ...Array.from({ length: 9 }, (_, at) => gameAt(WON_GAME, at * 12))];
  await serve(page, 'boards', { boards: games.map((game) => ({ game, style: { width: 500 } })) });
  const roomUnderCards = () =>
    page.locator('[data-spider]').evaluateAll((boards) =>
      boards.map((board) => {
        const cards = [...board.querySelectorAll('[data-card]')];
        const lowest = Math.max(...cards.map((card) => card.getBoundingClientRect().bottom));
        return Math.round(board.getBoundingClientRect().bottom - lowest);
      }),
    );
  const room = await roomUnderCards();
  expect(room).toHaveLength(10);
  expect(room.filter((pixels) => pixels < 5 || pixels > 25)).toEqual([]);
  await hydrate(page);
  expect(await roomUnderCards()).toEqual(room);

  await page.keyboard.press('Tab');
  await expect(page.locator('[data-spider] :focus')).toHaveCount(0);
});

/** Shows another game, and counts the cards that are seen on the way to their places. */
function cardsSeenMoving(page: Page, game: Game) {
  return page.evaluate(async (game) => {
    const places = () =>
      [...document.querySelectorAll<HTMLElement>('[data-card]')]
        .sort((a, b) => Number(a.dataset.card) - Number(b.dataset.card))
        .map((card) => card.getBoundingClientRect())
        .map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`);
    const first = await new Promise<string[]>((resolve) => {
      const changes = new MutationObserver(() => (changes.disconnect(), resolve(places())));
      changes.observe(document.body, { subtree: true, childList: true });
      window['show']({ boards: [{ game }] });
    });
    while (document.getAnimations().length > 0) await new Promise(requestAnimationFrame);
    return places().filter((place, card) => place !== first[card]).length;
  }, game);
}

test('cards travel between any two games, unless motion is reduced', async ({ page }) => {
  await open(page, 'boards', { boards: [{ game: gameAt(WON_GAME, 0) }] });
  const games = {
    'a step': gameAt(WON_GAME, 1),
    'a step back': gameAt(WON_GAME, 0),
    'a jump': gameAt(WON_GAME, 100),
    'the win': WON_GAME,
    'a jump back': gameAt(WON_GAME, 30),
    'a position': CHOICES,
    'a fresh deal': newGame({ suits: 4, deal: 5 }),
  };
  for (const [name, game] of Object.entries(games)) {
    expect(await cardsSeenMoving(page, game), name).toBeGreaterThan(0);
    expect(await columnsOnScreen(page), name).toEqual(columnsOf(game));
  }
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await cardsSeenMoving(page, CHOICES)).toBe(0);
});

test('the documented card back is the only back seen throughout a deal', async ({ page }) => {
  const recipe = /```css\n(\/\* A picture on the backs.*?)```/s.exec(
    readFileSync('docs/brand-it.md', 'utf8'),
  )![1];
  await page.route('**/back.png', (route) =>
    route.fulfill({ path: 'apps/web/public/icon-192.png' }),
  );
  await open(page, 'game', { defaultGame: newGame({ suits: 1, deal: 1 }), className: 'casino' });
  await page.addStyleTag({ content: recipe });
  await settled(page);

  const looks = await button(page, 'deal').evaluate(async (deal: HTMLElement) => {
    const looks = new Set<string>();
    deal.click();
    await Promise.resolve();
    do {
      for (const card of document.querySelectorAll<HTMLElement>('[data-card]')) {
        const image = getComputedStyle(card).backgroundImage.replace(location.origin, '');
        const drawing = getComputedStyle(card, '::before').content;
        looks.add(`${card.dataset.face ? 'dealt' : 'hidden'}: ${image}, ${drawing}`);
      }
      await new Promise(requestAnimationFrame);
    } while (document.getAnimations().length > 0);
    return [...looks].sort();
  });
  expect(looks).toEqual([
    'dealt: none, none',
    'dealt: url("/back.png"), none',
    'hidden: url("/back.png"), none',
  ]);
});

test('a diagram is as wide as its columns need, and its arrow ends on its target', async ({
  page,
}) => {
  const board = { diagram: '2: ?? 7S\n5: ?? ?? KH\n9: 8S', marks: [move(1, 8)] };
  await serve(page, 'boards', { boards: [board, { ...board, style: { width: 150 } }] });
  for (const [index, cardWidth] of [90, 39].entries()) {
    const diagram = page.locator('[data-spider]').nth(index);
    const [felt, target, arrow] = await Promise.all(
      [
        diagram,
        diagram.locator('[data-face="8S"]'),
        diagram.locator('.spider-arrows path').last(),
      ].map(async (part) => (await part.boundingBox())!),
    );
    expect(Math.round(target.width)).toBe(cardWidth);
    expect(felt.x + felt.width - target.x - target.width).toBeLessThan(20);
    expect(Math.abs(arrow.x + arrow.width - target.x - cardWidth / 2)).toBeLessThan(cardWidth / 2);
  }
});

test('an arrow leaves the ranks of its run in view', async ({ page }) => {
  const diagram = '1: ?? KH QH\n2: ?? 5S JH 10H';
  await serve(page, 'boards', { boards: [{ diagram, marks: [move(1, 0, 2)] }] });
  const ten = (await page.locator('[data-face="TH"]').boundingBox())!;
  const startY = await page
    .locator('.spider-arrows path')
    .last()
    .evaluate(
      (path: SVGPathElement) =>
        DOMPoint.fromPoint(path.getPointAtLength(0)).matrixTransform(path.getScreenCTM()!).y,
    );
  expect(startY).toBeGreaterThan(ten.y + ten.width / 2);
});
