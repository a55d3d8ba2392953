// Keeps a library stored. Memory is the truth while the page lives, and the store follows it.
import { validSettings, type SpiderSettings } from '../settings';
import { DeviceStore } from './device';
import { fingerprint, FormatError, migrated, newId, parseJson, unlessFaulty } from './format';
import type { Format } from './format';
import { chosenSettings, EMPTY_LIBRARY, libraryData, merge, readLibrary } from './library';
import type { Changes, Library } from './library';
import { oldKeysToErase, readOldKeys } from './migrations/old-keys';
import { canonical } from './order';
import { SiteStore } from './site-store';
import type { SpiderStorage, Store } from './store';

const SETTINGS_KEY = 'settings';
const SETTINGS_FORMAT: Format = { version: 1 };

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;
/** After this long with no word from a site's store, another device may have played. */
const STALE_MS = 30_000;
/** A part is written whole at each move, so past this many games and results another begins. */
const PART_SIZE = 8;

/** Something about storage that the player should be told. */
export type StorageProblem =
  /** `not-saving` is full or blocked browser storage, and the next two are a site's own store. */
  | { code: 'not-saving' | 'store-down' | 'store-changed' | 'newer-version' | 'caught-up' }
  | { code: 'not-loaded'; retry(): void }
  /** `cause` is the code of what is wrong. The text is kept as it is. */
  | { code: 'damaged'; cause: string };

export type SaveStatus = 'saved' | 'saving' | 'failed';

/** Those of the window that the game is drawn in, since a hidden window's timers are slowed. */
export type Timers = Pick<Window, 'setTimeout' | 'clearTimeout'>;

const textOf = (library: Library): string => JSON.stringify(libraryData(library));

/** One player's library under one storage key. After it has been cleared, a new saver takes over. */
export class Saver {
  library = EMPTY_LIBRARY;
  /** Whether the store has been read, so that the library is all there. */
  isRead: boolean;
  hasNewerData = false;
  /** Set while the store is being erased, and for good once it has been. */
  isCleared = false;
  /** Why the last attempt failed. */
  failure?: StorageProblem;
  /** The latest thing that could not be read, until somebody takes it. */
  fault?: StorageProblem;

  readonly #store?: Store;
  #part = { name: newId(), changes: EMPTY_LIBRARY, isWritten: true };
  /** The text of each part that is merged in, and what is wrong with it. */
  #seen = new Map<string, FormatError | undefined>();
  #oldKeys: string[] = [];
  /** What the `settings` key holds. Null if there is none, and undefined if it is unreadable. */
  #settingsInKey?: Partial<SpiderSettings> | null = null;
  #shouldRead = false;
  #isDue = false;
  #working?: Promise<void>;
  #lastContact = 0;
  #retry = { count: 0, timer: undefined as number | undefined };
  #page?: { timers: Timers; onChange(): void; stopListening?(): void };

  /** A null key stores nothing. Creating a saver reads and writes nothing. */
  constructor(
    storageKey: string | null,
    private readonly storage?: SpiderStorage,
  ) {
    this.isRead = storageKey === null;
    if (storageKey === null) return;
    this.#store = storage ? new SiteStore(storage, storageKey) : new DeviceStore(storageKey);
  }

  get isOnDevice(): boolean {
    return this.#store instanceof DeviceStore;
  }

  get status(): SaveStatus {
    if (!this.#store || (this.#part.isWritten && this.#store.isSaved())) return 'saved';
    return this.failure ? 'failed' : 'saving';
  }

  /** What the player has chosen. The key adds what it holds and the library does not. */
  get settings(): Partial<SpiderSettings> {
    return { ...this.#settingsInKey, ...chosenSettings(this.library) };
  }

  /** `onChange` hears of what happens later, and not of what a call to the saver has just done. */
  open(timers: Timers, onChange: () => void): void {
    const stopListening = this.#store?.listen?.((part) => {
      if (part === null) this.isCleared = true;
      else if (this.isCleared) return;
      else this.#takeIn(part);
      onChange();
    });
    this.#page = { timers, onChange, stopListening };
  }

  /** An attempt that is under way goes on, but no timer is left to try again. */
  close(): void {
    this.#page?.stopListening?.();
    this.#page?.timers.clearTimeout(this.#retry.timer);
    this.#page = undefined;
    if (!this.#working) this.#store?.close();
  }

  change(changes: Changes): void {
    const library = merge(this.library, changes);
    if (library === this.library) return;
    this.library = library;
    if (!this.#store) return;

    const { games, results } = this.#part.changes;
    if (this.#part.isWritten && games.size + results.size > PART_SIZE) {
      this.#part = { name: newId(), changes: EMPTY_LIBRARY, isWritten: true };
    }
    // All that one event changes goes in one write, which begins before the event's task ends.
    if (this.#part.isWritten) void Promise.resolve().then(() => this.#write());
    this.#part = { ...this.#part, changes: merge(this.#part.changes, changes), isWritten: false };
  }

  #write(): void {
    if (this.#part.isWritten || this.isCleared) return;
    this.#part.isWritten = true;
    this.#store!.write(this.#part.name, textOf(this.#part.changes));
    if (this.storage && performance.now() - this.#lastContact > STALE_MS) this.#shouldRead = true;
    void this.#work();
  }

  /** Reads what other tabs and devices have stored. Never rejects. */
  refresh(): Promise<void> {
    this.#shouldRead = true;
    return this.#work();
  }

  /** Resolves to whether everything is now stored. */
  async flush(): Promise<boolean> {
    this.#write();
    await (this.status === 'saved' && !this.failure ? this.#working : this.#work());
    return this.status === 'saved';
  }

  /** Rejects if the store does not answer, and may then have erased a part of it. */
  async clear(): Promise<void> {
    const store = this.#store;
    if (!store) return;
    this.isCleared = true;
    try {
      await this.#working;
      const old = await oldKeysToErase(store.keys);
      await store.clear();
      for (const name of [...old, SETTINGS_KEY]) await store.keys.remove(name);
    } catch (cause) {
      this.isCleared = false;
      this.#write();
      throw new Error('The saved games could not be erased: storage is not answering', { cause });
    } finally {
      store.close();
    }
  }

  /** One attempt runs at a time, and what is asked for meanwhile gets another after it. */
  async #work(): Promise<void> {
    if (!this.#store || this.isCleared) return;
    this.#isDue = true;
    await (this.#working ??= this.#attempts(this.#store));
  }

  async #attempts(store: Store): Promise<void> {
    while (this.#isDue && !this.isCleared) {
      this.#isDue = false;
      this.#page?.timers.clearTimeout(this.#retry.timer);
      try {
        const shouldRead = this.#shouldRead || !this.isRead;
        if (shouldRead) await this.#read(store);
        await this.#save(store);
        // No play depends on these two, so what fails waits for the next time.
        if (!this.isCleared) await this.#writeSettingsKey(store).catch(() => {});
        if (!this.isCleared && shouldRead) await this.#compact(store).catch(() => {});
      } catch (error) {
        this.#fail(error);
      }
    }
    this.#working = undefined;
    if (!this.#page) store.close();
  }

  #notify(): void {
    if (!this.isCleared) this.#page?.onChange();
  }

  #fail(error: unknown): void {
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    const usual = this.storage && !isFull ? 'store-down' : 'not-saving';
    const retry = (): void => void this.#work();
    const code = error instanceof FormatError ? error.code : usual;
    this.failure = code === 'not-loaded' ? { code, retry } : ({ code } as StorageProblem);
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#retry.count++, LONGEST_RETRY_MS);
    this.#retry.timer = this.#page?.timers.setTimeout(retry, wait);
    this.#notify();
  }

  #report(fault: FormatError, text: string): void {
    if (fault.code === 'newer-version') {
      if (!this.hasNewerData) this.fault = { code: fault.code };
      this.hasNewerData = true;
    } else if (!this.library.reported.has(fingerprint(text))) {
      this.fault = { code: 'damaged', cause: fault.code };
      this.change({ reported: new Map([[fingerprint(text), true]]) });
    }
  }

  /** Merges a part in. Returns what is wrong with it, if anything. */
  #takeIn(text: string): FormatError | undefined {
    let fault: FormatError | undefined;
    const onFault = (found: FormatError): void => void (fault = found);
    const part = unlessFaulty(() => readLibrary(parseJson(text), onFault), onFault);
    if (part) this.library = merge(this.library, part);
    return fault;
  }

  #takeInParts(texts: string[]): void {
    const fresh = texts.filter((text) => !this.#seen.has(text));
    for (const text of fresh) this.#seen.set(text, this.#takeIn(text));
    // Faults come after the merging, since another part may say that the player knows of one.
    for (const text of fresh) {
      const fault = this.#seen.get(text);
      if (fault) this.#report(fault, text);
    }
  }

  async #read(store: Store): Promise<void> {
    this.#shouldRead = false;
    const readingKeys = Promise.all([
      store.keys.get(SETTINGS_KEY),
      this.isRead ? undefined : readOldKeys(store.keys),
    ]);
    // The store's own read is never left under way, since its next call must wait for it.
    const [parts] = await Promise.all([store.read(), readingKeys.catch(() => {})]);
    const [settings, old] = await readingKeys;
    this.#takeInParts(parts);
    this.#seen = new Map(parts.map((text) => [text, this.#seen.get(text)]));
    this.#settingsInKey =
      settings === null
        ? null
        : unlessFaulty(
            () => validSettings(migrated(SETTINGS_FORMAT, parseJson(settings))),
            (fault) => this.#report(fault, settings),
          );
    if (old?.size) {
      const { fromOldKeys } = await import('./migrations/old-library').catch(() => {
        throw new FormatError('not-loaded', 'The reader of older formats did not load');
      });
      const taken = fromOldKeys(old, this.library, this.settings, (fault, text) =>
        this.#report(fault, text),
      );
      this.library = merge(this.library, taken.library);
      this.#oldKeys = taken.names;
    }
    this.isRead = true;
    this.#lastContact = performance.now();
    this.#notify();
  }

  async #save(store: Store): Promise<void> {
    this.#write();
    const hasNews = await store.flush();
    if (hasNews) void this.refresh();
    this.failure = undefined;
    this.#retry.count = 0;
    this.#lastContact = performance.now();
    this.#notify();
  }

  /** Hosts read this key. It is not what keeps the settings, since a crash can lose it. */
  async #writeSettingsKey({ keys }: Store): Promise<void> {
    const { settings } = this;
    const settingsInKey = this.#settingsInKey;
    if (settingsInKey === undefined || canonical(settings) === canonical(settingsInKey)) return;
    await keys.set(SETTINGS_KEY, JSON.stringify({ version: SETTINGS_FORMAT.version, ...settings }));
    this.#settingsInKey = settings;
  }

  async #compact(store: Store): Promise<void> {
    const oldKeys = this.#oldKeys.splice(0);
    if (this.hasNewerData || (oldKeys.length === 0 && !store.isCrowded())) return;
    const whole = (more?: string): string => {
      if (more) this.#takeInParts([more]);
      if (this.hasNewerData) throw new Error('A newer release has written the library');
      return textOf(this.library);
    };
    await store.compact(whole, (text) => !!this.#seen.get(text));
    for (const name of oldKeys) await store.keys.remove(name);
  }
}
