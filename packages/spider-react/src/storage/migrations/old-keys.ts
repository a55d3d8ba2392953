// The keys that older releases wrote. Release 1.0 had eight slots and `records`. The next had a
// `saved:` key for each game, `games` to list them, `current`, `results` and `daily`.
import { readAll, type Keys, type Texts } from '../store';

export const SLOTS = [...'124abcde'].map((name) => `game:${name}`);
/** They are removed in this order, after the games, since they say how to read what goes first. */
const LISTS = ['records', 'results', 'daily', 'games', 'current'];

/** In the order in which they can be removed. Empty if there are none. */
export async function readOldKeys(keys: Keys): Promise<Texts> {
  const [slots, lists] = await Promise.all([readAll(keys, SLOTS), readAll(keys, LISTS)]);
  // A pattern finds the ids in a damaged list too.
  const named = `${lists.get('games')}${lists.get('current')}`.matchAll(/"id": ?"([\w~]+)"/g);
  const names = [...[...named].map(([, id]) => `saved:${id}`), ...keys.names()];
  const games = [...new Set(names)].filter((name) => name.startsWith('saved:'));
  return new Map([...slots, ...(await readAll(keys, games)), ...lists]);
}

export async function oldKeysToErase(keys: Keys): Promise<string[]> {
  const setAside = keys.names().filter((name) => name.startsWith('damaged:'));
  return [...(await readOldKeys(keys)).keys(), ...setAside];
}
