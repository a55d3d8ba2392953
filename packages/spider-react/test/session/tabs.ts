import { parsePosition, view, type Action, type Suits } from '@spider-solitaire/core';
import { afterEach, vi } from 'vitest';
import { listGames, readGames, summarise } from '../../src/session/my-games';
import { removeGame } from '../../src/session/remove-game';
import { createSession } from '../../src/session/session';
import type { SessionOptions, SpiderEvent } from '../../src/session/types';
// Loaded here so that the session's own imports of them need no file to be read under fake timers.
import '../../src/session/adviser';
import '../../src/session/game-ended';
import '../../src/storage/migration';

export const DEAL = { type: 'deal' } as const;
export const UNDO = { type: 'undo' } as const;
export const LAST_MOVE = { type: 'move', from: 1, to: 0, count: 1 } as const;

export function position(text: string) {
  const parsed = parsePosition(text);
  if (!parsed.ok) throw new Error(parsed.error.message);
  return parsed.value;
}

export const nearlyWon = () =>
  position('1: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S\n2: AS\ndone: S S S S S S S');

/** A store in memory. `refuses` makes chosen calls throw, as a full or blocked one does. */
export function memoryStorage(items: Record<string, string> = {}) {
  const storage = {
    items,
    writes: [] as string[],
    refuses: (() => false) as (call: 'get' | 'set', key: string) => boolean,
    getItem(key: string) {
      if (storage.refuses('get', key)) throw new Error('blocked');
      return items[key] ?? null;
    },
    setItem(key: string, value: string) {
      if (storage.refuses('set', key)) throw new Error('full');
      storage.writes.push(key);
      items[key] = value;
    },
    removeItem(key: string) {
      if (storage.refuses('set', key)) throw new Error('blocked');
      delete items[key];
    },
  };
  return storage;
}
export type MemoryStorage = ReturnType<typeof memoryStorage>;

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** The same store, on a server that takes `ms` to answer. */
export function slowly(storage: MemoryStorage, ms: number) {
  return {
    getItem: (key: string) => sleep(ms).then(() => storage.getItem(key)),
    setItem: (key: string, value: string) => sleep(ms).then(() => storage.setItem(key, value)),
    removeItem: (key: string) => sleep(ms).then(() => storage.removeItem(key)),
  };
}

/** Lets fake time pass, with the code that loads on first use. */
export async function pass(ms: number) {
  await vi.dynamicImportSettled();
  await vi.advanceTimersByTimeAsync(ms);
  await vi.dynamicImportSettled();
}

const closers: (() => void)[] = [];
afterEach(() => closers.splice(0).forEach((close) => close()));

/** An open session under the key `k`. */
export function openTab(storage: SessionOptions['storage'], options: Partial<SessionOptions> = {}) {
  const session = createSession({
    ...{ storageKey: 'k', storage, defaultSuits: 1, offersFinish: () => false },
    ...options,
  });
  const events: SpiderEvent[] = [];
  session.listen((event) => events.push(event));
  const close = session.open();
  closers.push(close);
  return {
    ...session,
    close,
    removeGame: (id: string) => removeGame(session, id),
    events,
    told: () => events.map(({ type }) => type),
    wins: () => events.flatMap((event) => (event.type === 'win' ? event.result : [])),
    play: (...actions: Action[]) => actions.map((action) => session.dispatch(action)),
    game: () => session.getState().game!,
    view: () => view(session.getState().game!),
    id: () => session.getState().gameId!,
    problem: () => session.getState().problem,
    list: () => (void readGames(session), listGames(session)),
    summary: (suits: Suits = 1) => (void readGames(session), summarise(session, suits)),
  };
}
export type Tab = ReturnType<typeof openTab>;
