// A site's own store. It cannot list its keys or lock one, it may be out of reach, and a write that
// has timed out can still land later. docs/internals/storage.md explains how each of those is met.
import * as v from 'valibot';
import { DeviceParts } from './device';
import { checked, FormatError, migrated, newId, parseJson, unlessFaulty } from './format';
import type { Format } from './format';
import { keysOf, MAX_PARTS, readAll } from './store';
import type { Keys, SpiderStorage, Store, Texts } from './store';

/** The index is kept twice, so that a late write to one copy hides nothing. */
const INDEXES = ['index:1', 'index:2'] as const;
const LIBRARY = 'library';
const INDEX_FORMAT: Format = { version: 1 };

// A page writes only to one of the newest parts, and compacting removes only older ones. The gap
// between the two numbers keeps a slow write and a slow compacting apart.
const WRITABLE_PARTS = 3;
const KEPT_PARTS = 5;

const indexSchema = v.object({
  /** Each has a key of its own, whose presence says whose store this is. */
  ids: v.array(v.string()),
  /** The keys of the parts, oldest first. */
  parts: v.array(v.string()),
});
type Index = v.InferOutput<typeof indexSchema>;

function readIndex(text: string | null): Index {
  const read = (): Index => checked(indexSchema, migrated(INDEX_FORMAT, parseJson(text!)));
  const index = text
    ? unlessFaulty(read, (fault) => {
        if (fault.code === 'newer-version') throw fault;
      })
    : undefined;
  // A damaged index still names some parts.
  return index ?? { ids: [], parts: text?.match(/part:\w+/g) ?? [] };
}

const union = <T>(...lists: T[][]): T[] => [...new Set(lists.flat())];

interface Unsent {
  text: string;
  /** The device's copy, if an earlier visit made it. */
  inheritedCopy?: string;
}

export class SiteStore implements Store {
  readonly keys: Keys;
  /** The device's copies of what the store has not confirmed. Each key begins with a store's id. */
  readonly #copies: DeviceParts;
  /** Missing until the store has answered, since nobody can tell until then whose it is. */
  #id?: string;
  #isIdStored = false;
  #indexes: Index[] = [];
  #lastRead: Texts = new Map();
  #hasReadCopies = false;
  readonly #unsent = new Map<string, Unsent>();
  /** Where each of this page's parts is. After a failed write, `only` is all that may go there. */
  readonly #places = new Map<string, { name: string; only?: string }>();
  readonly #ownNames: string[] = [];
  #hasFailedWrite = false;

  constructor(storage: SpiderStorage, storageKey: string) {
    this.keys = keysOf(storage, storageKey);
    this.#copies = new DeviceParts(`${storageKey}:unsent:`);
  }

  async #set(name: string, text: string): Promise<void> {
    try {
      await this.keys.set(name, text);
    } catch (error) {
      this.#hasFailedWrite = true;
      throw error;
    }
  }

  async #holdsId(id: string, { ids }: Index): Promise<boolean> {
    return ids.includes(id) || (await this.keys.get(`id:${id}`)) !== null;
  }

  /** Every read of an index also makes sure that this is still the same player's store. */
  async #readIndex(name: string = INDEXES[0]): Promise<Index> {
    const index = readIndex(await this.keys.get(name));
    if (this.#isIdStored && !(await this.#holdsId(this.#id!, index))) {
      throw new FormatError('store-changed', 'The store was erased, or is now another player’s');
    }
    return index;
  }

  async #changeIndex(added: string[], removed: string[] = []): Promise<void> {
    for (const name of INDEXES) {
      const index = await this.#readIndex(name);
      const ids = union(index.ids, this.#isIdStored ? [this.#id!] : []);
      const parts = union(index.parts, added).filter((part) => !removed.includes(part));
      await this.#set(name, JSON.stringify({ version: INDEX_FORMAT.version, ids, parts }));
    }
  }

  #listed(): string[] {
    return union(...this.#indexes.map(({ parts }) => parts));
  }

  async read(): Promise<string[]> {
    const indexes = await Promise.all(INDEXES.map((name) => this.#readIndex(name)));
    const names = union(...indexes.map(({ parts }) => parts));
    if (!this.#id) {
      const [stored] = indexes.flatMap(({ ids }) => ids);
      this.#isIdStored = !!stored;
      this.#id = stored ?? newId();
      for (const [part, { text }] of this.#unsent) this.#keepCopy(part, text);
    }
    // The library is large, and changes only when parts leave the index.
    const before = this.#listed();
    const isSame = before.length > 0 && before.every((name) => names.includes(name));
    const library = isSame ? this.#lastRead.get(LIBRARY) : undefined;
    const texts = await readAll(this.keys, isSame ? names : [...names, LIBRARY]);
    this.#lastRead = library ? texts.set(LIBRARY, library) : texts;
    this.#indexes = indexes;
    if (!this.#hasReadCopies) await this.#inheritCopies();
    return [...this.#lastRead.values(), ...[...this.#unsent.values()].map(({ text }) => text)];
  }

  /** Takes over what earlier visits left on the device for this store, and for no other. */
  async #inheritCopies(): Promise<void> {
    const stored = new Set(this.#lastRead.values());
    const own = new Set(this.#copies.own.values());
    for (const [key, text] of await this.#copies.read().catch(() => [])) {
      if (own.has(key) || !(await this.#holdsId(key.split(':')[0]!, this.#indexes[0]!))) continue;
      if (stored.has(text)) await this.#dropCopies([key]);
      else this.#unsent.set(key, { text, inheritedCopy: key });
    }
    this.#hasReadCopies = true;
  }

  // A device that can keep no copy must not stop the site's store from being used.
  #keepCopy(part: string, text: string): void {
    if (this.#id) this.#copies.put(part, text, `${this.#id}:`).catch(() => {});
  }

  async #dropCopies(keys: (string | undefined)[]): Promise<void> {
    const known = keys.filter((key) => key !== undefined);
    await this.#copies.remove(known).catch(() => {});
  }

  write(part: string, text: string): void {
    this.#unsent.set(part, { text });
    this.#keepCopy(part, text);
  }

  async #storeId(): Promise<void> {
    const name = `id:${this.#id}`;
    await this.#set(name, JSON.stringify({ version: INDEX_FORMAT.version }));
    this.#isIdStored = (await this.keys.get(name)) !== null;
    if (this.#unsent.size === 0) await this.#changeIndex([]);
  }

  /** Returns the index as it is after the write, and whether the part is safely listed in it. */
  async #send(part: string, text: string, before: Index): Promise<[Index, boolean]> {
    let place = this.#places.get(part);
    const isWritable = place && before.parts.slice(-WRITABLE_PARTS).includes(place.name);
    if (!place || !isWritable || (place.only ?? text) !== text) {
      place = { name: `part:${newId()}` };
      this.#ownNames.push(place.name);
      await this.#changeIndex([place.name]);
      this.#places.set(part, place);
    }
    const { name } = place;
    await this.#set(name, text).catch((error: unknown) => {
      this.#places.set(part, { name, only: text });
      throw error;
    });
    const after = await this.#readIndex();
    // A stand-in for a store, as in a host's tests, may give back nothing that it is given.
    return [after, after.parts.slice(-KEPT_PARTS).includes(name) || !this.#isIdStored];
  }

  async flush(): Promise<boolean> {
    if (!this.#isIdStored) await this.#storeId();
    let index: Index | undefined;
    let failure: unknown;
    const failed = new Set<string>();
    // A part that the store refuses, perhaps for its size, does not hold up the others.
    for (let next; (next = [...this.#unsent].find(([part]) => !failed.has(part)));) {
      const [part, unsent] = next;
      let isListed = false;
      index ??= await this.#readIndex();
      try {
        [index, isListed] = await this.#send(part, unsent.text, index);
      } catch (error) {
        [index, failure] = [undefined, error];
        failed.add(part);
      }
      if (!isListed || this.#unsent.get(part) !== unsent) continue;
      this.#unsent.delete(part);
      // A write that failed may yet land, so the copy waits for a later visit to read it back.
      if (!this.#hasFailedWrite) {
        await this.#dropCopies([unsent.inheritedCopy, this.#copies.own.get(part)]);
      }
    }
    if (failed.size > 0) throw failure;
    const known = [...this.#listed(), ...this.#ownNames];
    return !!index?.parts.some((name) => !known.includes(name));
  }

  isSaved(): boolean {
    return this.#unsent.size === 0;
  }

  isCrowded(): boolean {
    return !this.#hasFailedWrite && this.#listed().length > MAX_PARTS;
  }

  async compact(
    whole: (more?: string) => string,
    isUnreadable: (text: string) => boolean,
  ): Promise<void> {
    const kept = this.#indexes.flatMap(({ parts }) => parts.slice(-KEPT_PARTS));
    const replaced = this.#listed().filter(
      (name) => !kept.includes(name) && !isUnreadable(this.#lastRead.get(name) ?? ''),
    );
    // Another device may have compacted since the last read.
    const [stored] = await Promise.all([this.keys.get(LIBRARY), this.#readIndex()]);
    const text = whole(stored ?? undefined);
    if (stored && isUnreadable(stored)) {
      this.write(LIBRARY, stored);
      await this.flush();
    }
    await this.#set(LIBRARY, text);
    const written = await this.keys.get(LIBRARY);
    if (written !== text) {
      // A database column that is too narrow may cut a text short, and report no error.
      const isCut = written && text.startsWith(written);
      if (isCut) await (stored ? this.#set(LIBRARY, stored) : this.keys.remove(LIBRARY));
      throw new Error('The library was not kept whole');
    }
    await this.#changeIndex([], replaced);
    await Promise.all(replaced.map(this.keys.remove));
  }

  async clear(): Promise<void> {
    this.#hasReadCopies = false;
    await this.read();
    const ids = union([this.#id!], ...this.#indexes.map((index) => index.ids));
    // The ids go last, so that an erasing which stops half-way can be done again.
    for (const names of [union(this.#listed(), this.#ownNames, [LIBRARY]), INDEXES]) {
      await Promise.all(names.map(this.keys.remove));
    }
    await Promise.all(ids.map((id) => this.keys.remove(`id:${id}`)));
    const inherited = [...this.#unsent.values()].map(({ inheritedCopy }) => inheritedCopy);
    await this.#dropCopies([...inherited, ...this.#copies.own.values()]);
  }

  close(): void {
    this.#copies.close();
  }
}
