import { expect, type Page } from '@playwright/test';
import { loadGame, type Game } from './games';

export const KEY = 'spider-solitaire';

export async function openDeal(page: Page, suits: number, deal: number) {
  await page.goto(`/?suits=${suits}&deal=${deal}&lang=en`);
  await expect(page.locator('[data-card]')).toHaveCount(104);
}

/** Everything in `localStorage`. */
export const stored = (page: Page): Promise<Record<string, string>> =>
  page.evaluate(() => ({ ...localStorage }));

/** The stored game that a reload returns to. */
export async function storedGame(page: Page): Promise<Game> {
  const items = await stored(page);
  const { id, unplayed } = JSON.parse(items[`${KEY}:current`]).table;
  const loaded = loadGame(JSON.stringify(JSON.parse(items[`${KEY}:saved:${id}`] ?? unplayed).game));
  if (!loaded.ok) throw new Error(loaded.error.message);
  return loaded.value;
}

/** The outcome of each listed game that goes into the records, the last played last. */
export async function recordedOutcomes(page: Page): Promise<string[]> {
  const { games } = JSON.parse((await stored(page))[`${KEY}:games`]);
  return games.filter(({ ranked }) => ranked).map(({ outcome }) => outcome);
}
