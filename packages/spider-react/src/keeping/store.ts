import { readVersioned, type Format } from './format';
import type { KeeperOptions, SpiderStorage, Trouble } from './types';

/** One key of the store. Its value is read and set in memory, and `sync` does the rest. */
export interface Cell<T> {
  readonly name: string;
  readonly format: Format<T>;
  value?: T;
  /** What the store held when last read or written. */
  text?: string | null;
  /** `if-unchanged` is dropped when anyone else has written the key. */
  unsaved?: boolean | 'if-unchanged';
  /** A newer version wrote it, so it is never written. */
  locked?: boolean;
}

export interface Store {
  /** Cells are written in the order in which they were made. */
  cell<T>(name: string, format: Format<T>): Cell<T>;
  /** Reads these cells, by default all, and then writes whatever is unsaved. */
  sync(wanted?: readonly Cell<unknown>[]): void;
}

interface StoreListener {
  onTrouble(trouble: Trouble): void;
  onSynced(failed: boolean): void;
}

type Job = Generator<unknown, void, unknown>;

export function set<T>(cell: Cell<T>, value: T): void {
  cell.value = value;
  cell.unsaved = true;
}

/** Like async and await, but it waits only for promises, so `localStorage` stays synchronous. */
function run(job: Job, step = job.next()): void {
  for (; !step.done; step = job.next(step.value)) {
    const answer = step.value as PromiseLike<unknown> | null | undefined;
    if (answer?.then) {
      answer.then(
        (value) => run(job, job.next(value)),
        (error) => run(job, job.throw(error)),
      );
      return;
    }
  }
}

export function createStore(options: KeeperOptions, listener: StoreListener): Store {
  const cells: Cell<unknown>[] = [];
  const unread = new Set<Cell<unknown>>();
  let busy = false;

  // Merely naming `localStorage` throws where it is blocked.
  const storage = (): SpiderStorage => options.storage ?? localStorage;
  const keyOf = (name: string): string => `${options.storageKey}:${name}`;
  const nextUnsaved = (): Cell<unknown> | undefined =>
    cells.find((cell) => cell.unsaved && !cell.locked);

  function* pull(cell: Cell<unknown>): Job {
    const text = ((yield storage().getItem(keyOf(cell.name))) ?? null) as string | null;
    if (text === cell.text) return;
    if (cell.unsaved === 'if-unchanged') {
      cell.unsaved = false;
      return;
    }
    const { format, value: mine } = cell;
    const read = text === null ? null : readVersioned(text, format.read);
    cell.locked = read?.ok === false && read.error.code === 'newer-version';
    if (read?.ok) {
      cell.value = mine ? format.join(mine, read.value, !!cell.unsaved) : read.value;
      cell.unsaved = !!mine && format.write(cell.value) !== format.write(read.value);
    } else if (cell.locked) {
      listener.onTrouble({ code: 'newer-version' });
    } else if (read) {
      // If this write fails the text stays unread, and so is never written over.
      yield storage().setItem(keyOf(`damaged:${cell.name}:${Date.now()}`), text!);
      cell.unsaved = true;
      const what = cell.name.split(':')[0] as 'game' | 'records' | 'settings';
      listener.onTrouble({ code: 'damaged', what, cause: read.error.code });
    }
    cell.text = text;
  }

  function* push(cell: Cell<unknown>): Job {
    const { name, value } = cell;
    const text = value ? cell.format.write(value) : null;
    yield text ? storage().setItem(keyOf(name), text) : storage().removeItem(keyOf(name));
    cell.text = text;
    if (cell.value === value) cell.unsaved = false;
  }

  function* work(): Job {
    busy = true;
    let failed = false;
    while (options.storageKey !== null) {
      const [wanted] = unread;
      // After a failed write the later cells wait, so a game never gets ahead of its record.
      const cell: Cell<unknown> | undefined = wanted ?? (failed ? undefined : nextUnsaved());
      if (!cell) break;
      unread.delete(cell);
      try {
        yield* pull(cell);
        if (!wanted && cell === nextUnsaved()) yield* push(cell);
      } catch {
        failed = true;
      }
    }
    busy = false;
    listener.onSynced(failed);
  }

  return {
    cell(name, format) {
      const cell = { name, format };
      cells.push(cell);
      return cell;
    },
    sync(wanted = cells) {
      for (const cell of wanted) unread.add(cell);
      if (!busy) run(work());
    },
  };
}
