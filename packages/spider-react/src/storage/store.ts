// What the saver needs of the place where a library is kept. A store holds the library as parts.
// Each page writes only parts of its own, so no page can write over another's play, and reading
// merges them all.

/** Where a site keeps saves and records. `localStorage` fits; so does a store that answers later. */
export interface SpiderStorage {
  getItem(key: string): string | null | Promise<string | null>;
  setItem(key: string, value: string): void | Promise<void>;
  removeItem(key: string): void | Promise<void>;
}

/** Texts by their names. */
export type Texts = Map<string, string>;

/** Past this many parts, the store is compacted. */
export const MAX_PARTS = 8;

/** The keys under one `storageKey`, by the names that follow its colon. */
export interface Keys {
  get(name: string): Promise<string | null>;
  set(name: string, text: string): Promise<void>;
  remove(name: string): Promise<void>;
  /** Only a browser's own storage can list its keys. Any other lists none. */
  names(): string[];
}

export function keysOf(storage: SpiderStorage, storageKey: string): Keys {
  const prefix = `${storageKey}:`;
  return {
    get: async (name) => (await storage.getItem(prefix + name)) ?? null,
    set: async (name, text) => storage.setItem(prefix + name, text),
    remove: async (name) => storage.removeItem(prefix + name),
    names: () =>
      Object.keys(storage).flatMap((key) =>
        key.startsWith(prefix) ? key.slice(prefix.length) : [],
      ),
  };
}

/** Reads these keys at once, and leaves out those that hold nothing. */
export async function readAll(keys: Keys, names: readonly string[]): Promise<Texts> {
  const texts = await Promise.all(names.map(keys.get));
  return new Map(
    names.flatMap((name, index) => (texts[index] === null ? [] : [[name, texts[index]!]])),
  );
}

/** Only `write` may be called while another call is under way. */
export interface Store {
  /** Where `settings` is, and what older releases wrote. */
  readonly keys: Keys;
  /** Hears each part that another tab writes, and null if it erases all. Returns what stops that. */
  listen?(onPart: (text: string | null) => void): () => void;
  /** The text of every part. */
  read(): Promise<string[]>;
  /** Begins to store a new text for one of this page's parts, without waiting for anything. */
  write(part: string, text: string): void;
  /**
   * Rejects unless all that was written is stored. Resolves to whether it has come across parts
   * that the last read did not find.
   */
  flush(): Promise<boolean>;
  isSaved(): boolean;
  /** Whether the last read found enough parts to compact. */
  isCrowded(): boolean;
  /**
   * Replaces parts of the last read by one. `whole` gives the text of the whole library, with one
   * more part merged in if need be. A part that `isUnreadable` is never removed.
   */
  compact(whole: (more?: string) => string, isUnreadable: (text: string) => boolean): Promise<void>;
  clear(): Promise<void>;
  /** Lets go of the device's database. A later call opens it again. */
  close(): void;
}
