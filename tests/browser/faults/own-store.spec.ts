import type { Page } from '@playwright/test';
import { PLAIN, play } from '../dialogs/support';
import { newGame, winningLine } from '../support/games';
import { database } from '../support/stored';
import { button, stat, statusRegion } from '../support/table';
import { expect, test } from '../support/test';

test.use(PLAIN);

type Mood = 'up' | 'down' | 'silent';

/** Mounts the game on a store that answers later, and keeps each player's data apart. */
async function openOnServer(page: Page, mood: Mood, player = 'first') {
  await page.goto('/harness/');
  await page.evaluate(
    ([mood, player]) => {
      const { harness } = window as never as { harness };
      Object.assign(harness, { mood, events: [] });
      const later = (name: string) => async (key: string, text?: string) => {
        do await new Promise((resolve) => setTimeout(resolve, 20));
        while (harness.mood === 'silent');
        if (harness.mood === 'down') throw new Error('503');
        return localStorage[name](`${player}/${key}`, text);
      };
      const calls = ['getItem', 'setItem', 'removeItem'].map((name) => [name, later(name)]);
      harness.createRoot(document.getElementById('root')).render(
        harness.React.createElement(harness.SpiderSolitaire, {
          storage: Object.fromEntries(calls),
          ref: (handle) => void (harness.spider = handle),
          onEvent: ({ type }) => harness.events.push(type),
        }),
      );
    },
    [mood, player],
  );
}

const setMood = (page: Page, mood: Mood) =>
  page.evaluate((mood) => void (window['harness'].mood = mood), mood);
const flush = (page: Page) => page.evaluate(() => window['harness'].spider.flush());

test('the table shows that it is loading until the store answers', async ({ page }) => {
  await openOnServer(page, 'silent');
  await expect(page.getByRole('progressbar', { name: /Loading/ })).toBeVisible();
  await expect(page.locator('[data-face]')).toHaveCount(0);
  await setMood(page, 'up');
  await expect(page.locator('[data-face]')).toHaveCount(10);
  await expect(page.getByRole('progressbar')).toHaveCount(0);
});

test('an outage at the start is named, and the stored game comes back after it', async ({
  page,
}) => {
  await openOnServer(page, 'up');
  await expect(stat(page, 'moves')).toHaveText('0');
  await button(page, 'deal').click();
  expect(await flush(page)).toBe(true);

  await openOnServer(page, 'down');
  await expect(statusRegion(page)).toContainText('not answering');
  await expect(stat(page, 'moves')).toHaveText('0');
  for (const action of ['menu', 'my-games']) await button(page, action).click();
  await expect(page.getByRole('alert')).toContainText('earlier games');
  await setMood(page, 'up');
  await expect(stat(page, 'moves')).toHaveText('1', { timeout: 40_000 });
  await expect(statusRegion(page)).not.toContainText('not answering');
});

test('a win that is not saved says so, and is saved with no further action', async ({ page }) => {
  await openOnServer(page, 'up');
  await expect(stat(page, 'moves')).toHaveText('0');
  await page.evaluate(
    (line) => {
      const { spider } = window['harness'];
      spider.newGame({ suits: 1, deal: 29 });
      window['harness'].mood = 'down';
      for (const action of line) spider.dispatch(action);
    },
    winningLine(newGame({ suits: 1, deal: 29 })),
  );
  const unsaved = page.getByRole('dialog').getByText('not saved yet');
  await expect(unsaved).toBeVisible();
  expect(await page.evaluate(() => window['harness'].events)).toContain('save-failed');
  await setMood(page, 'up');
  await expect(page.locator('[data-save="saved"]')).toBeAttached({ timeout: 40_000 });

  await openOnServer(page, 'up');
  await expect(stat(page, 'moves')).toHaveText('0');
  for (const action of ['menu', 'my-games', 'records']) await button(page, action).click();
  await expect(page.locator('[data-figure="wins"]')).toHaveText('1');
});

test('a win made offline in a tab that closes is sent at that player’s next visit, and to no other', async ({
  page,
  context,
}) => {
  await openOnServer(page, 'up');
  await expect(stat(page, 'moves')).toHaveText('0');
  expect(await flush(page)).toBe(true);
  await setMood(page, 'silent');
  await play(page, 29, winningLine(newGame({ suits: 1, deal: 29 })));
  await page.close();

  const next = await context.newPage();
  async function winsOf(player: string) {
    await openOnServer(next, 'up', player);
    await expect(stat(next, 'moves')).toHaveText('0');
    expect(await flush(next)).toBe(true);
    return next.evaluate(async () => {
      const { library } = JSON.parse(await window['harness'].spider.exportBackup());
      return Object.keys(library.results ?? {}).length;
    });
  }
  expect(await winsOf('second')).toBe(0);
  expect(await winsOf('first')).toBe(1);
  expect(await database(next)).toEqual({});
  expect(await winsOf('first')).toBe(1);
});
