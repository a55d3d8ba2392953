import { expect, type Locator, type Page } from '@playwright/test';
import { saveGame, type Game } from '../support/games';

/** The harness with no game on it, and with this markup and these styles as the host's own. */
export async function openHost(page: Page, html = '<div id="game"></div>', css = '') {
  await page.goto('/harness/');
  await page.evaluate(
    ([html, css]) => {
      document.body.innerHTML = html;
      if (css) document.head.appendChild(document.createElement('style')).textContent = css;

      const { React, createRoot, SpiderSolitaire, core } = harness;
      /** Renders a game, again and again if asked. Its handle and its calls are kept on `box`. */
      harness.show = (box, { save, ...props } = {}) => {
        box.root ??= createRoot(box);
        box.calls ??= { changes: 0, wins: [] };
        const game = React.createElement(SpiderSolitaire, {
          ref: (handle) => void (box.spider = handle),
          defaultGame: save && core.loadGame(save).value,
          onChange: () => box.calls.changes++,
          onWin: (result) => box.calls.wins.push(result),
          ...props,
        });
        box.root.render(React.createElement(React.StrictMode, null, game));
      };
    },
    [html, css],
  );
  return page.locator('#game');
}

export async function show(box: Locator, game?: Game, props: object = {}) {
  await box.evaluate((box, props) => harness.show(box, props), {
    save: game && saveGame(game),
    ...props,
  });
  await expect(box.locator('[data-card]')).toHaveCount(104);
}

export const callsOf = (box: Locator) => box.evaluate((box) => box.calls);
export const savedBy = (box: Locator) =>
  box.evaluate((box) => harness.core.saveGame(box.spider.getGame()));

export async function sizeOf(box: Locator) {
  const { width, height } = (await box.locator('[data-spider]').boundingBox())!;
  return { width: Math.round(width), height: Math.round(height) };
}

/** What matches `selector` and reaches outside the game's box. */
export function outside(box: Locator, selector = '[data-card], button, [data-stat]') {
  return box.locator('[data-spider]').evaluate((root, selector) => {
    const edge = root.getBoundingClientRect();
    return [...root.querySelectorAll(selector)]
      .filter((part) => {
        const { left, right, top, bottom, width } = part.getBoundingClientRect();
        const beyond = [edge.left - left, right - edge.right, edge.top - top, bottom - edge.bottom];
        return width > 0 && Math.max(...beyond) > 1;
      })
      .map((part) => part.cloneNode().outerHTML);
  }, selector);
}

export const frames = (page: Page, count: number) =>
  page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);
