// This device's own storage, and the default store, which keeps a library there.
import { promisifyRequest } from 'idb-keyval';
import { newId } from './format';
import { keysOf, MAX_PARTS, type Keys, type SpiderStorage, type Store, type Texts } from './store';

const DATABASE = 'spider-solitaire';
const PARTS = 'parts';

/**
 * Texts under one prefix. A key is written once and later removed, never written again. So a text
 * that has been read can be removed by its key, even while the tab that wrote it plays on.
 */
export class DeviceParts {
  #database?: Promise<IDBDatabase>;
  /** The key that holds each of this page's parts. */
  readonly own = new Map<string, string>();

  constructor(private readonly prefix: string) {}

  async #connect(): Promise<IDBDatabase> {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(PARTS);
    const database = await promisifyRequest(request);
    database.onversionchange = () => this.close();
    return database;
  }

  /** A browser can close a connection at any time, so a failure is tried once more on a new one. */
  async #ask(
    mode: IDBTransactionMode,
    requestsOf: (store: IDBObjectStore) => IDBRequest[],
  ): Promise<unknown[]> {
    const attempt = async (): Promise<unknown[]> => {
      const transaction = (await (this.#database ??= this.#connect())).transaction(PARTS, mode);
      const requests = requestsOf(transaction.objectStore(PARTS));
      // With no read before it, this lets the browser finish a write after the tab has closed.
      transaction.commit();
      return Promise.all([...requests, transaction].map(promisifyRequest));
    };
    return attempt().catch(() => {
      this.close();
      return attempt();
    });
  }

  /** What has been asked of the connection is still done. */
  close(): void {
    this.#database?.then((database) => database.close(), Boolean);
    this.#database = undefined;
  }

  async read(): Promise<Texts> {
    const { prefix } = this;
    // Test runners such as Jest have no IndexedDB.
    if (!globalThis.indexedDB) {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
      return new Map(keys.map((key) => [key.slice(prefix.length), localStorage.getItem(key)!]));
    }
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const found = this.#ask('readonly', (store) => [store.getAllKeys(range), store.getAll(range)]);
    const [keys, texts] = (await found) as [string[], string[]];
    return new Map(keys.map((key, index) => [key.slice(prefix.length), texts[index]!]));
  }

  async remove(keys: readonly string[]): Promise<void> {
    const names = keys.map((key) => this.prefix + key);
    if (!globalThis.indexedDB) names.forEach((name) => localStorage.removeItem(name));
    else await this.#ask('readwrite', (store) => names.map((name) => store.delete(name)));
  }

  /**
   * The old keys go only once the text is stored. One transaction would not do, because WebKit
   * drops the `put` of a page that is closing, and still commits its `delete`.
   */
  async replace(oldKeys: readonly string[], key: string, text: string): Promise<void> {
    if (!globalThis.indexedDB) localStorage.setItem(this.prefix + key, text);
    else await this.#ask('readwrite', (store) => [store.put(text, this.prefix + key)]);
    if (oldKeys.length > 0) await this.remove(oldKeys);
  }

  /** Replaces one of this page's parts. Its new key begins with `mark`. */
  put(part: string, text: string, mark = ''): Promise<void> {
    const [before, key] = [this.own.get(part), mark + newId()];
    this.own.set(part, key);
    return this.replace(before ? [before] : [], key, text);
  }
}

/** The games do not depend on `localStorage`, so where it is blocked it just holds nothing. */
function usableLocalStorage(): SpiderStorage {
  try {
    localStorage.getItem('');
    return localStorage;
  } catch {
    return { getItem: () => null, setItem() {}, removeItem() {} };
  }
}

export class DeviceStore implements Store {
  readonly keys: Keys;
  readonly #parts: DeviceParts;
  #lastRead: Texts = new Map();
  readonly #unconfirmed = new Map<string, { text: string; put: Promise<void> }>();
  #channel?: BroadcastChannel;

  constructor(private readonly storageKey: string) {
    this.keys = keysOf(usableLocalStorage(), storageKey);
    this.#parts = new DeviceParts(`${storageKey}:part:`);
  }

  #openChannel(): BroadcastChannel | undefined {
    if (typeof BroadcastChannel !== 'function') return undefined;
    return new BroadcastChannel(`${DATABASE}:${this.storageKey}`);
  }

  listen(onPart: (text: string | null) => void): () => void {
    const channel = (this.#channel = this.#openChannel());
    if (channel) channel.onmessage = ({ data }) => onPart(data);
    return () => {
      channel?.close();
      this.#channel = undefined;
    };
  }

  /** A page that has stopped listening may still have a last part to tell of. */
  #tellOtherTabs(text: string | null): void {
    const channel = this.#channel ?? this.#openChannel();
    channel?.postMessage(text);
    if (channel !== this.#channel) channel?.close();
  }

  async read(): Promise<string[]> {
    this.#lastRead = await this.#parts.read();
    return [...this.#lastRead.values()];
  }

  write(part: string, text: string): void {
    const put = this.#parts.put(part, text);
    // `flush` is what reports a failure.
    put.catch(() => {});
    this.#unconfirmed.set(part, { text, put });
    this.#tellOtherTabs(text);
  }

  async flush(): Promise<boolean> {
    for (const [part, write] of this.#unconfirmed) {
      const isLatest = (): boolean => this.#unconfirmed.get(part) === write;
      await write.put.catch(() => (isLatest() ? this.#parts.put(part, write.text) : undefined));
      if (isLatest()) this.#unconfirmed.delete(part);
    }
    return false;
  }

  isSaved(): boolean {
    return this.#unconfirmed.size === 0;
  }

  isCrowded(): boolean {
    return this.#lastRead.size > MAX_PARTS;
  }

  async compact(whole: () => string, isUnreadable: (text: string) => boolean): Promise<void> {
    const replaced = [...this.#lastRead].flatMap(([key, text]) => (isUnreadable(text) ? [] : key));
    await this.#parts.replace(replaced, newId(), whole());
  }

  async clear(): Promise<void> {
    await this.#parts.remove([...(await this.#parts.read()).keys()]);
    this.#unconfirmed.clear();
    this.#tellOtherTabs(null);
  }

  close(): void {
    this.#parts.close();
  }
}
