import { parsePosition, view, type Action, type Suits } from '@spider-solitaire/core';
import { cleanup } from '@testing-library/react';
import { afterEach, vi } from 'vitest';
import { ALL_FEATURES } from '../../src/features';
import { commandsOf } from '../../src/hook/commands';
import { lineId, summaryOf, viewLibrary } from '../../src/hook/library-view';
import { Session } from '../../src/session/session';
import type { SpiderEvent } from '../../src/session/types';
// Loaded here so that the session's own imports of them need no file to be read under fake timers.
import '../../src/session/adviser';
import '../../src/session/links';
import '../../src/storage/backup';
import '../../src/storage/migrations/old-library';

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

/** A site's store in memory. `refuses` makes chosen calls throw, as one that is full or down does. */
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
      storage.writes.push(key);
      delete items[key];
    },
  };
  return storage;
}
export type MemoryStorage = ReturnType<typeof memoryStorage>;

/** The same store as another device reaches it, which has no sight of this one's unsent copies. */
export function onDevice(storageKey: string, storage) {
  const rename = (key: string) => `k${key.slice(storageKey.length)}`;
  const renamed = {
    getItem: (key: string) => storage.getItem(rename(key)),
    setItem: (key: string, value: string) => storage.setItem(rename(key), value),
    removeItem: (key: string) => storage.removeItem(rename(key)),
  };
  return [renamed, { storageKey }] as const;
}

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** The same store, on a server that takes `ms` to answer. */
export function slowly(storage: MemoryStorage, ms: number) {
  return {
    getItem: (key: string) => sleep(ms).then(() => storage.getItem(key)),
    setItem: (key: string, value: string) => sleep(ms).then(() => storage.setItem(key, value)),
    removeItem: (key: string) => sleep(ms).then(() => storage.removeItem(key)),
  };
}

const nextTask = setImmediate;

/** Waits for all that needs no timer, as a store in memory does. */
export async function settle() {
  await new Promise(nextTask);
  await vi.dynamicImportSettled();
  await new Promise(nextTask);
}

/** Lets fake time pass. */
export async function pass(ms: number) {
  await settle();
  await vi.advanceTimersByTimeAsync(ms);
  await settle();
}

const sessions: Session[] = [];
afterEach(async () => {
  cleanup();
  for (const session of sessions.splice(0)) session.close();
  await settle();
  localStorage.clear();
});

/** A session under the key `k`, which has not yet read its store. With no `storage` that is the device's. */
export function startTab(
  storage?,
  { features = {}, defaultSettings = {}, ...options } = {} as object,
) {
  const session = new Session(
    { storageKey: 'k', storage, defaultSuits: 1, ...options },
    {
      features: { ...ALL_FEATURES, hint: false, solver: false, winDialog: false, ...features },
      ...{ defaultSettings, isPaused: false, isInSight: true },
    },
  );
  const { getState, listen, subscribe } = session.publisher;
  const events: SpiderEvent[] = [];
  listen((event) => events.push(event));
  session.open(globalThis);
  sessions.push(session);
  const commands = commandsOf(session);
  const library = () => viewLibrary(session.library, true);
  const onTable = () => summaryOf(session.library, getState().saved!);
  return {
    ...commands,
    ...{ session, getState, listen, subscribe, events, library, onTable },
    close: () => session.close(),
    refresh: () => session.refresh(),
    setInSight: (isInSight: boolean) => session.setConditions({ isInSight }),
    told: () => events.map(({ type }) => type),
    wins: () => events.flatMap((event) => (event.type === 'win' ? event.result : [])),
    play: (...actions: Action[]) => actions.map((action) => commands.dispatch(action)),
    game: () => getState().game!,
    view: () => view(getState().game!),
    id: () => onTable().id,
    keptId: () => getState().kept && lineId(session.library, getState().kept!),
    panel: () => getState().panels.at(-1)?.name,
    problem: () => getState().problem,
    list: () => library().games(),
    records: (suits: Suits = 1) => library().records(suits),
  };
}
export type Tab = ReturnType<typeof startTab>;

/** The same, once other tabs have finished writing and this one has read. */
export async function openTab(...how: Parameters<typeof startTab>) {
  await settle();
  const tab = startTab(...how);
  await settle();
  return tab;
}

/** What a device that has never been there finds in a store, without changing it. */
export async function peek({ items }: MemoryStorage) {
  await settle();
  return openTab(...onDevice('visitor', memoryStorage({ ...items })));
}
