// A component that is mounted again may find the last one still saving to a slow store. It takes
// that library over, since reading the store would give a table that is a move behind.
import type { Library } from '../storage/library';
import type { SessionOptions } from './types';

const stillSaving = new WeakMap<object, Map<string | null, Library>>();

export function handOver({ storage, storageKey }: SessionOptions, library: Library): void {
  if (!storage || !library.store.isSlow) return;
  const byKey = stillSaving.get(storage) ?? new Map<string | null, Library>();
  stillSaving.set(storage, byKey.set(storageKey, library));
  void library.store.idle().then(() => {
    const isDone = byKey.get(storageKey) === library && library.store.status() === 'saved';
    if (isDone) byKey.delete(storageKey);
  });
}

export function takeOver({ storage, storageKey }: SessionOptions): Library | undefined {
  const byKey = storage && stillSaving.get(storage);
  const library = byKey?.get(storageKey);
  byKey?.delete(storageKey);
  return library?.store.status() === 'saved' ? undefined : library;
}
