import type { Locator, Page } from '@playwright/test';
import { newGame, solve } from '../support/games';
import { button } from '../support/table';
import { expect } from '../support/test';

/** For tests that are about neither size nor motion. A small page is the quickest to draw. */
export const PLAIN = { reducedMotion: 'reduce', viewport: { width: 390, height: 700 } } as const;

/** For what waits on a search, which a slow machine takes its time over. */
export const SEARCH = { timeout: 60_000 };

export const dialog = (page: Page) => page.getByRole('dialog');
export const figure = (page: Page, name: string) => dialog(page).locator(`[data-figure="${name}"]`);
export const actionsIn = (scope: Locator) =>
  scope
    .locator('[data-action]')
    .evaluateAll((all: HTMLElement[]) => all.map(({ dataset }) => dataset.action));

/** Mounts a game whose host gives links and switches language, which props in a URL cannot say. */
export async function openHosted(page: Page, props: object = {}) {
  await page.goto('/harness/');
  await page.evaluate((props) => {
    const { harness } = window as never as { harness };
    const { React, createRoot, SpiderSolitaire } = harness;
    function Host() {
      const [locale, onLocaleChange] = React.useState(props['locale'] ?? 'en');
      return React.createElement(SpiderSolitaire, {
        ...props,
        ref: (handle) => void (harness.spider = handle),
        dealUrl: ({ suits, deal }) => `/play?suits=${suits}&deal=${deal}`,
        shareUrl: (text) => `/play#${text}`,
        homeUrl: '/',
        locale,
        onLocaleChange,
      });
    }
    const game = React.createElement(React.StrictMode, null, React.createElement(Host));
    createRoot(document.getElementById('root')).render(game);
  }, props);
  await expect(page.locator('[data-card]')).toHaveCount(104);
}

/** Opens the menu and presses these buttons in turn. */
export async function fromMenu(page: Page, ...actions: string[]) {
  await button(page, 'menu').click();
  await expect(dialog(page)).toBeVisible();
  for (const action of actions) await button(dialog(page), action).click();
}

/** The level and number of the game on the table. */
export function dealOnTable(page: Page) {
  return page.evaluate(() => {
    const { core, spider } = window['harness'];
    const { suits, deal } = core.view(spider.getGame());
    return { suits, deal };
  });
}

/** Starts a one-suit deal, and plays these actions through the game's handle. */
export function play(page: Page, deal: number, actions: readonly object[]) {
  return page.evaluate(
    ({ deal, actions }) => {
      const { spider } = window['harness'];
      spider.newGame({ suits: 1, deal });
      for (const action of actions) spider.dispatch(action);
    },
    { deal, actions },
  );
}

/** The steps that win a one-suit deal. */
export function winningLine(deal: number) {
  const solution = solve(newGame({ suits: 1, deal }), { maxNodes: 2_000_000 });
  if (solution.verdict !== 'winnable') throw new Error(`Deal ${deal} was not solved`);
  return solution.actions;
}

/** Wins a one-suit deal and closes the win screen. Returns how many moves it took. */
export async function win(page: Page, deal: number) {
  const line = winningLine(deal);
  await play(page, deal, line);
  await button(dialog(page), 'close').click();
  return line.length;
}

/** Shows each dialog and each page of the menu in turn, with a message where it can have one. */
export async function tour(page: Page, look: (name: string) => Promise<void>) {
  const show = async (name: string) => {
    await expect(dialog(page)).toBeVisible();
    await look(name);
  };
  await play(page, 29, winningLine(29));
  const press = (action: string) => button(dialog(page), action).first().click();
  await expect(button(page, 'watch-coach')).toBeVisible(SEARCH);
  await show('won');
  await press('share');
  await show('share-win');
  await press('back');
  await press('watch-coach');
  await show('confirm-watch');
  await press('confirm');
  await show('coach-game');
  await play(page, 1234, Array(3).fill({ type: 'deal' }));
  await button(page, 'difficulty').click();
  await show('difficulty');
  await page.keyboard.press('Escape');
  await fromMenu(page);
  await show('menu');
  await press('can-win');
  await show('confirm-solver');
  await press('cancel');
  /** Opens a page, shows it after `inside`, goes through what it leads to, and comes back. */
  async function visit(
    name: string,
    inside?: () => Promise<unknown>,
    onward?: () => Promise<unknown>,
  ) {
    await press(name);
    await inside?.();
    await show(name);
    await onward?.();
    await press('back');
  }
  async function ask(action: string) {
    await press(action);
    await show(`confirm-${action}`);
    await press('cancel');
  }
  async function unfold(name: string) {
    await press('unfold');
    await show(`${name}-unfolded`);
  }
  await visit('daily', () => expect(page.locator('[data-found]')).toBeAttached(SEARCH));
  await visit('my-games', undefined, async () => {
    await visit('records', undefined, () => unfold('records'));
    await press('edit-games');
    await ask('remove');
  });
  await visit('settings', undefined, async () => {
    await unfold('settings');
    await visit('backup', async () => {
      for (const action of ['paste-backup', 'restore']) await press(action);
      await expect(dialog(page).getByRole('alert')).toBeVisible();
    });
    await ask('clear');
  });
  await visit('how-to-play');
  await visit('open-game', () => press('play-game'));
  await visit('share', () => dialog(page).locator('[value="position"]').check());
  await visit('review', undefined, async () => {
    await press('ask-coach');
    await expect(page.locator('[data-phase="done"]')).toBeVisible(SEARCH);
    await show('review-asked');
    await visit('puzzles');
    for (const view of ['timeline', 'unseen']) {
      await press(view);
      await show(view);
    }
  });
  await button(dialog(page), 'new').click();
  await show('confirm-new');
  await button(page, 'cancel').click();
  await fromMenu(page, 'restart');
  await show('confirm-restart');
  await button(page, 'cancel').click();
}
