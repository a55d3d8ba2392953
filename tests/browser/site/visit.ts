import { expect, type Page } from '@playwright/test';
import { formatLink, type Game } from '../support/games';
import { button } from '../support/table';

/** Without a graphics card, a test's time goes on painting. */
export const QUICK = { reducedMotion: 'reduce', viewport: { width: 800, height: 600 } } as const;

export const GAME_SCRIPT = '**/assets/index-*.js';

/** What a link to the game has after its `#`. */
export function linkText(game: Game) {
  const link = formatLink(game);
  if (!link.ok) throw new Error(link.error.message);
  return link.value;
}

export const expectGame = (page: Page) => expect(page.locator('[data-card]')).toHaveCount(104);

export async function pressPlay(page: Page) {
  await button(page, 'play').click();
  await expectGame(page);
}

export { fromMenu as chooseFromMenu } from '../dialogs/support';

export const blockStorage = (page: Page) =>
  page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    }),
  );

/** Keeps the game's script from arriving, as a slow network would. Returns what lets it through. */
export async function holdScript(page: Page) {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(GAME_SCRIPT, (route) => released.then(() => route.continue()));
  return release;
}
