import type { SpiderStorage } from '@spider-solitaire/react';

/** A store that starts with these values under the `story` prefix, and is gone with the story. */
export function memoryStore(stored: Record<string, string | object>): SpiderStorage {
  const values = new Map(
    Object.entries(stored).map(([name, value]) => [
      `story:${name}`,
      typeof value === 'string' ? value : JSON.stringify({ version: 1, ...value }),
    ]),
  );
  return {
    getItem: (key) => values.get(key) ?? null,
    setItem: (key, value) => void values.set(key, value),
    removeItem: (key) => void values.delete(key),
  };
}
