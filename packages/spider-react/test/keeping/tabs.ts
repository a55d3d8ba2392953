import { afterEach, vi } from 'vitest';
import { parsePosition } from '#core/text/parse-position';
import { createKeeper } from '../../src/keeping/keeper';
import type { KeeperOptions } from '../../src/keeping/types';

export const DEAL = { type: 'deal' } as const;
export const UNDO = { type: 'undo' } as const;
export const LAST_MOVE = { type: 'move', from: 1, to: 0, count: 1 } as const;

export function nearlyWon() {
  const parsed = parsePosition(
    '1: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S\n2: AS\ndone: S S S S S S S',
  );
  if (!parsed.ok) throw new Error(parsed.error.message);
  return parsed.value;
}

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
      delete items[key];
    },
  };
  return storage;
}

const closers: (() => void)[] = [];
afterEach(() => closers.splice(0).forEach((close) => close()));

/** An open keeper under the key `k`. */
export function openTab(storage: KeeperOptions['storage'], options: Partial<KeeperOptions> = {}) {
  const onWin = vi.fn();
  const keeper = createKeeper({ storageKey: 'k', storage, defaultSuits: 1, onWin, ...options });
  const close = keeper.open();
  closers.push(close);
  return {
    ...keeper,
    onWin,
    close,
    game: () => keeper.getState().game!,
    trouble: () => keeper.getState().trouble,
  };
}
export type Tab = ReturnType<typeof openTab>;

export function announceWrite(key: string) {
  window.dispatchEvent(new StorageEvent('storage', { key }));
}

export function setPageVisibility(state: DocumentVisibilityState) {
  Object.defineProperty(document, 'visibilityState', { value: state, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}
