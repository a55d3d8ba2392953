import { expect, type Locator, type Page } from '@playwright/test';
import { saveGame, view, type Game, type Move } from './games';

type Scope = Page | Locator;

/** Opens the bare test page with one game on it. */
export async function openGame(page: Page, game?: Game, props: object = {}) {
  const query = new URLSearchParams({ props: JSON.stringify(props) });
  if (game) query.set('save', saveGame(game));
  await page.goto(`/harness/?${query}`);
  await expect(page.locator('[data-card]')).toHaveCount(104);
}

export const button = (scope: Scope, action: string) => scope.locator(`[data-action="${action}"]`);
export const stat = (scope: Scope, name: string) => scope.locator(`[data-stat="${name}"]`);
export const pile = (scope: Scope, name: number | string) => scope.locator(`[data-pile="${name}"]`);
export const statusRegion = (scope: Scope) => scope.locator('[data-spider] [role="status"]');

/** Waits until no card is moving. The hint's blinking and its ghost do not count. */
export async function settled(page: Page) {
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(
        (one) => one.playState !== 'running' || /^spider-(blink|ghost)$/.test(one['animationName']),
      ),
  );
}

/** The columns as the DOM has them: a face, or `?` for a card that is face down. */
export function columnsOnScreen(scope: Scope) {
  return scope.locator('[data-card]').evaluateAll((cards: HTMLElement[]) => {
    const columns: string[][] = Array.from({ length: 10 }, () => []);
    for (const { dataset } of cards) {
      const column = columns[Number(dataset.pile)];
      if (column) column[Number(dataset.index)] = dataset.face ?? '?';
    }
    return columns.map((faces) => faces.join(' '));
  });
}

export const columnsOf = (game: Game) =>
  view(game).columns.map((cards) => cards.map(({ face }) => face ?? '?').join(' '));

export async function expectTable(scope: Scope, game: Game) {
  await expect.poll(() => columnsOnScreen(scope)).toEqual(columnsOf(game));
  await expect(stat(scope, 'moves')).toHaveText(String(view(game).moves));
}

/** The middle of what shows of the card that is `count` from the end of a column. */
export function cardPoint(scope: Scope, from: number, count = 1) {
  return pile(scope, from).evaluateAll((cards: HTMLElement[], count) => {
    const boxes = cards
      .sort((a, b) => Number(a.dataset.index) - Number(b.dataset.index))
      .slice(-count)
      .map((card) => card.getBoundingClientRect());
    const [box, next] = boxes;
    const bottom = next?.x === box.x ? next.y : box.bottom;
    return { x: box.x + box.width / 2, y: (box.y + bottom) / 2 };
  }, count);
}

export async function centre(locator: Locator) {
  const box = (await locator.boundingBox())!;
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export const columnPoint = (scope: Scope, column: number) =>
  centre(scope.locator(`[data-column="${column}"]`));

export async function clickCard(page: Page, from: number, count = 1, scope: Scope = page) {
  const { x, y } = await cardPoint(scope, from, count);
  await page.mouse.click(x, y);
}

export async function dragCards(page: Page, { from, to, count }: Move, scope: Scope = page) {
  const start = await cardPoint(scope, from, count);
  const end = await columnPoint(scope, to);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up();
}

/** Holds every animation where it is. Returns what lets them go on. */
export async function freezeTime(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const setRate = (playbackRate: number) =>
    devtools.send('Animation.setPlaybackRate', { playbackRate });
  await setRate(0);
  return () => setRate(1);
}

/** Stamped 150 ms apart, however slowly the events arrive. `between` runs after the first click. */
export async function doubleClick(page: Page, point: { x: number; y: number }, between?) {
  const devtools = await page.context().newCDPSession(page);
  await page.mouse.move(point.x, point.y);
  let timestamp = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    for (const type of ['mousePressed', 'mouseReleased'] as const) {
      const event = { type, ...point, button: 'left', clickCount, timestamp } as const;
      await devtools.send('Input.dispatchMouseEvent', event);
      timestamp += 0.075;
    }
    if (clickCount === 1) await between?.();
  }
}

export const boxesOf = (page: Page, selector: string) =>
  page
    .locator(selector)
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON() as DOMRect));

export const overlap = (a: DOMRect, b: DOMRect) =>
  a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
