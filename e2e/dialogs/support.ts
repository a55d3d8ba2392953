import type { Page } from '@playwright/test';
import { button } from '../support/table';
import { expect } from '../support/test';

export const MENU_PAGES = ['by-number', 'position', 'records', 'settings', 'how-to-play', 'backup'];

export const dialog = (page: Page) => page.getByRole('dialog');
export const figure = (page: Page, name: string) => dialog(page).locator(`[data-figure="${name}"]`);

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
