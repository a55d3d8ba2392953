// What the game has stored on the device, read as docs/internals/storage.md describes it.
import type { Page } from '@playwright/test';
import { loadGame, type Game } from './games';

export const KEY = 'spider-solitaire';

/** Puts these texts into the game's IndexedDB, and returns all that it then holds. */
export function database(page: Page, added: Record<string, string> = {}) {
  return page.evaluate(async (added) => {
    const opening = indexedDB.open('spider-solitaire', 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore('parts');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction('parts', 'readwrite');
    const store = transaction.objectStore('parts');
    for (const [key, text] of Object.entries(added)) store.put(text, key);
    const [keys, texts] = [store.getAllKeys(), store.getAll()];
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    opening.result.close();
    return Object.fromEntries(keys.result.map((key, index) => [key, texts.result[index]]));
  }, added) as Promise<Record<string, string>>;
}

/** Everything in IndexedDB and in `localStorage`. */
export async function stored(page: Page): Promise<Record<string, string>> {
  return { ...(await database(page)), ...(await page.evaluate(() => ({ ...localStorage }))) };
}

/** Makes this a device on which nobody has played. */
export async function wipeDevice(page: Page) {
  await page.goto('/harness/');
  await page.evaluate(() => {
    localStorage.clear();
    return new Promise((done) => (indexedDB.deleteDatabase('spider-solitaire').onsuccess = done));
  });
}

/** The entries of one section, from every part. */
export async function section(page: Page, name: string) {
  const parts = Object.entries(await database(page)).filter(([key]) => key.startsWith(KEY));
  return parts.flatMap(([, text]) => Object.entries(JSON.parse(text)[name] ?? {}));
}

const latest = (entries) => entries.sort((a, b) => a.order - b.order).at(-1);
const lines = async (page: Page) => (await section(page, 'games')).flatMap(([, all]) => all);

/** The saved game that was last on the table. */
export async function lastSaved(page: Page) {
  const { id, unplayed } = latest((await section(page, 'opened')).map(([, entry]) => entry));
  return unplayed ?? latest((await lines(page)).filter((line) => line.id === id));
}

export async function storedGame(page: Page): Promise<Game> {
  const loaded = loadGame((await lastSaved(page)).save);
  if (!loaded.ok) throw new Error(loaded.error.message);
  return loaded.value;
}

/** The outcome of each game that has a result. */
export async function recordedOutcomes(page: Page): Promise<string[]> {
  return [...new Map(await section(page, 'results')).values()].map(({ outcome }) => outcome);
}
