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

/** The stored game that was played last. */
export async function storedGame(page: Page): Promise<Game> {
  const [latest] = Object.entries(await stored(page))
    .filter(([key]) => key.startsWith(`${KEY}:game:`))
    .map(([, text]) => JSON.parse(text))
    .sort((a, b) => b.at - a.at);
  const loaded = loadGame(JSON.stringify(latest.game));
  if (!loaded.ok) throw new Error(loaded.error.message);
  return loaded.value;
}

/** The outcome of each game in the records. */
export async function recordedOutcomes(page: Page): Promise<string[]> {
  const { ledgers } = JSON.parse((await stored(page))[`${KEY}:records`]);
  return ledgers.flatMap(({ entries }) => entries.map(({ outcome }) => outcome));
}
