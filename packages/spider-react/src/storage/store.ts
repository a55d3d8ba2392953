// Keeps values in memory and in step with a SpiderStorage. A store cannot lock a key, so a change is
// always merged into what the key holds now.
//
// Every `await` here is behind a test for a promise. With `localStorage` nothing waits, and so a
// move is stored before the call that made it returns.
import type { Format } from './format';
import type { SaveStatus, SpiderStorage, StorageProblem, Timers } from './types';

/** By this long after a write, any write that raced it has landed. */
const SETTLE_MS = 5000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;
/** With no game open, retries stop after this many, about a minute. */
const RETRIES_WHEN_CLOSED = 6;

export interface CellOptions<T> {
  /** Called when somebody else wrote the key while this page had a change of its own. */
  onClash?(mine: T, theirs: T, before: T | undefined): void;
  /** Called once `change` has been merged into `before` and stored. */
  onWritten?(before: T | undefined, change: T): void;
  /** Called once a damaged text has been set aside. */
  onDamaged?(text: string): unknown;
  /** While this is true, its change waits for another cell to be written. */
  mustWait?(): boolean;
  /** Changes that come during a write are written next, with no read in between. */
  streams?: boolean;
}

/** One key of the store. */
export interface Cell<T> extends CellOptions<T> {
  readonly name: string;
  readonly format: Format<T>;
  /** What is stored, with the unsaved change applied. */
  value?: T;
  /** What the key held when last read or written. Undefined until then. */
  text?: string | null;
  stored?: T;
  unsaved?: T;
  /** Changes that are written, but that another tab may yet write over. */
  recent?: T;
  writtenAt?: number;
  /** The text of the last write, which may have landed even if it failed. */
  sent?: string;
  shouldRead?: boolean;
  shouldRemove?: boolean;
  hasFailed?: boolean;
  /** A newer release wrote it, so it is never written. */
  isLocked?: boolean;
  work?: Promise<void>;
}

export interface Store {
  timers: Timers;
  /** They hear of what happens later, and not of what a call to the store has just done. */
  readonly listeners: Set<() => void>;
  /** Whether the storage has ever answered with a promise. */
  isSlow: boolean;
  /** The latest thing that could not be read, until somebody takes it. */
  problem?: StorageProblem;
  /** Raises the problem for the code of a ReadError. */
  report(cause: string): void;
  readonly cells: Map<string, Cell<unknown>>;
  cell<T>(name: string, format: Format<T>, options?: CellOptions<T>): Cell<T>;
  /** Changes the value in memory. `sync` stores it. */
  change<T>(cell: Cell<T>, change: T): void;
  /** Reads these cells. Returns a promise if one that was never read has yet to answer. */
  load(cells: readonly Cell<unknown>[]): Promise<unknown> | undefined;
  /** Stores all that is unsaved. */
  sync(): void;
  /** Resolves once no call is under way, and never rejects. */
  idle(): Promise<void>;
  status(): SaveStatus;
  isFailing(): boolean;
}

function isPromise<T>(answer: T | Promise<T>): answer is Promise<T> {
  return !!(answer as Promise<T> | null | undefined)?.then;
}

function canWrite(cell: Cell<unknown>): boolean {
  return !!cell.unsaved && !cell.isLocked && !cell.mustWait?.();
}

function hasWork(cell: Cell<unknown>): boolean {
  return cell.shouldRead || cell.shouldRemove || canWrite(cell);
}

function merged<T>({ format }: Cell<T>, base?: T, change?: T): T | undefined {
  return base && change ? format.merge(base, change) : (base ?? change);
}

/**
 * With a null prefix the values stay in memory. `storage` is a function because merely naming
 * `localStorage` throws where it is blocked.
 */
export function createStore(prefix: string | null, storage: () => SpiderStorage): Store {
  const cells = new Map<string, Cell<unknown>>();
  const all = (): Cell<unknown>[] => [...cells.values()];
  let timer: number | undefined;
  let retries = 0;

  /** Takes in a text that has just been read. Returns false if it is damaged. */
  function accept<T>(cell: Cell<T>, text: string | null): boolean {
    const read = text === null ? undefined : cell.format.read(text);
    const cause = read?.ok === false && read.error.code;
    cell.isLocked = cause === 'newer-version';
    if (cause) store.report(cause);
    if (cause && !cell.isLocked) return false;

    const { value: mine, stored: before } = cell;
    const theirs = read?.ok ? read.value : undefined;
    // A key that has gone was removed on purpose, and is not put back.
    if (!theirs) cell.recent = undefined;
    cell.unsaved = merged(cell, cell.recent, cell.unsaved);
    cell.text = text;
    cell.stored = theirs;
    cell.value = merged(cell, theirs, cell.unsaved);
    if (cell.unsaved && mine && theirs && text !== cell.sent) cell.onClash?.(mine, theirs, before);
    return true;
  }

  /** Reads one key and writes its change, again and again until nothing more has come. */
  async function syncCell<T>(cell: Cell<T>, onDone: () => void): Promise<void> {
    const key = `${prefix}:${cell.name}`;
    try {
      for (let isFirst = true; hasWork(cell); isFirst = false) {
        if (cell.shouldRemove) {
          const removing = storage().removeItem(key);
          if (isPromise(removing)) await removing;
          cell.value = cell.stored = cell.unsaved = cell.recent = undefined;
          cell.shouldRemove = false;
          cell.text = null;
        }
        if (isFirst || cell.shouldRead || !cell.streams) {
          const isSettled = performance.now() - (cell.writtenAt ?? 0) >= SETTLE_MS;
          // A browser tells of another tab's write at once, so by now it was no race.
          if (isSettled && !store.isSlow) cell.recent = undefined;
          cell.shouldRead = false;
          const reading = storage().getItem(key);
          store.isSlow ||= isPromise(reading);
          const text = (isPromise(reading) ? await reading : reading) ?? null;
          if (text !== cell.text && !accept(cell, text)) {
            // If this write fails, the text stays unread, and so is never written over.
            const copying = storage().setItem(
              `${prefix}:damaged:${cell.name}:${Date.now()}`,
              text!,
            );
            if (isPromise(copying)) await copying;
            cell.text = text;
            cell.unsaved = cell.value;
            cell.shouldRemove = !cell.value;
            cell.onDamaged?.(text!);
          }
          if (isSettled) cell.recent = undefined;
        }

        const { value, unsaved: change, stored: before } = cell;
        if (!value || !change || !canWrite(cell)) continue;
        const text = cell.format.write(value);
        const isNews = text !== cell.text;
        if (isNews) {
          const writing = storage().setItem(key, (cell.sent = text));
          store.isSlow ||= isPromise(writing);
          if (isPromise(writing)) await writing;
          cell.writtenAt = performance.now();
        }
        const mayBeRaced = isNews || performance.now() - (cell.writtenAt ?? 0) < SETTLE_MS;
        if (cell.format.onlyGrows && mayBeRaced) cell.recent = merged(cell, cell.recent, change);
        if (cell.unsaved === change) cell.unsaved = undefined;
        cell.text = text;
        cell.stored = value;
        cell.hasFailed = false;
        cell.onWritten?.(before, change);
      }
      cell.hasFailed = false;
    } catch {
      cell.hasFailed = cell.shouldRead = true;
    }
    onDone();
  }

  function start(cell: Cell<unknown>): void {
    if (prefix === null) cell.unsaved = undefined;
    if (prefix === null || cell.work || !hasWork(cell)) return;
    let isDone = false;
    const work = syncCell(cell, () => {
      isDone = true;
      if (!cell.work) return;
      cell.work = undefined;
      followUp();
      notify();
    });
    if (!isDone) cell.work = work;
  }

  /** One cell's callbacks may have changed another. Those that failed wait for their retry. */
  function followUp(): void {
    for (const cell of cells.values()) if (!cell.hasFailed) start(cell);
    planAhead();
  }

  function notify(): void {
    for (const listener of store.listeners) listener();
  }

  /** Plans to retry what failed, and to see that a slow store still holds what was written. */
  function planAhead(): void {
    const isFailing = store.isFailing();
    if (!isFailing) retries = 0;
    const isWanted = isFailing
      ? store.listeners.size > 0 || (store.isSlow && retries < RETRIES_WHEN_CLOSED)
      : store.isSlow && all().some(({ recent }) => recent);
    if (!isWanted) {
      store.timers.clearTimeout(timer);
      timer = undefined;
      return;
    }
    timer ??= store.timers.setTimeout(
      () => {
        timer = undefined;
        retries++;
        for (const cell of cells.values()) {
          cell.shouldRead ||= !!cell.recent && performance.now() - cell.writtenAt! >= SETTLE_MS;
        }
        store.sync();
        notify();
      },
      Math.min(FIRST_RETRY_MS * 2 ** retries, LONGEST_RETRY_MS),
    );
  }

  const store: Store = {
    timers: globalThis as unknown as Timers,
    listeners: new Set(),
    isSlow: false,
    report(cause) {
      store.problem = cause === 'newer-version' ? { code: cause } : { code: 'damaged', cause };
    },
    cells,
    cell<T>(name: string, format: Format<T>, options?: CellOptions<T>) {
      if (!cells.has(name)) cells.set(name, { name, format, ...options });
      return cells.get(name) as Cell<T>;
    },
    change(cell, change) {
      cell.unsaved = merged(cell, cell.unsaved, change);
      cell.value = merged(cell, cell.value, change);
    },
    load(wanted) {
      for (const cell of wanted) {
        // A first read that is under way is as good as another.
        cell.shouldRead ||= !cell.work || cell.text !== undefined;
        start(cell);
      }
      planAhead();
      const unread = wanted.flatMap(({ text, work }) => (text === undefined && work) || []);
      return unread.length > 0 ? Promise.all(unread) : undefined;
    },
    sync() {
      cells.forEach(start);
      followUp();
    },
    async idle() {
      for (let busy; (busy = all().find(({ work }) => work));) await busy.work;
    },
    status() {
      const unsaved = all().filter((cell) => cell.unsaved);
      if (unsaved.some(({ hasFailed, isLocked }) => hasFailed || isLocked)) return 'failed';
      return unsaved.length > 0 ? 'saving' : 'saved';
    },
    isFailing: () => all().some(({ hasFailed }) => hasFailed),
  };
  return store;
}
