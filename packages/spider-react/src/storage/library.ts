// All that is stored under one storage key: the games, their list, and where the player left off.
import { view, type Game } from '@spider-solitaire/core';
import * as v from 'valibot';
import { fingerprint, readVersioned, writeVersioned, type Format } from './format';
import { entryOf, isUnfinished, listFormat, type GameList, type ListEntry } from './game-list';
import {
  asSecondLine,
  continues,
  isFurther,
  isWon,
  readSavedGame,
  recordId,
  savedGameFormat,
  startOf,
  writeSavedGame,
  type SavedGame,
} from './saved-game';
import { settingsFormat, settingsSchema, type Settings } from './settings';
import { createStore, type Cell, type Store } from './store';
import type { SpiderStorage } from './types';

const bookmarkSchema = /* @__PURE__ */ v.optional(
  v.object({
    id: v.string(),
    /** A game has no key of its own until it is played, so until then its text is here. */
    unplayed: v.optional(v.string()),
  }),
);
const currentSchema = /* @__PURE__ */ v.object({
  /** The game that a reload returns to, and the one that each level does. */
  table: bookmarkSchema,
  1: bookmarkSchema,
  2: bookmarkSchema,
  4: bookmarkSchema,
  /** A copy, because release 1.0 drops the settings that it does not know when it writes theirs. */
  settings: v.optional(settingsSchema),
  /** The fingerprints of release 1.0's slots, when their games were last brought in. */
  slots: v.optional(v.array(v.string())),
});
export type Current = v.InferOutput<typeof currentSchema>;
export type Bookmark = NonNullable<Current['table']>;

const currentFormat: Format<Current> = {
  read: (text) => readVersioned(currentSchema, text),
  write: writeVersioned,
  merge: (stored, change) => ({ ...stored, ...change }),
};

/** For the keys of release 1.0. They are never written, since a tab may still be running it. */
export const oldFormat: Format<string> = {
  read: (value) => ({ ok: true, value }),
  write: String,
  merge: String,
};

export interface Library {
  readonly store: Store;
  readonly list: Cell<GameList>;
  readonly current: Cell<Current>;
  readonly settings: Cell<Partial<Settings>>;
  /** The eight places where release 1.0 kept its games. */
  readonly slots: readonly Cell<string>[];
  game(id: string): Cell<SavedGame>;
  /** The list as last read, in the order last played. */
  entries(): readonly ListEntry[];
  entry(id: string): ListEntry | undefined;
  wasHelped(game: Game): boolean;
  /** Changes a game and its entry in the list. */
  put(saved: SavedGame): void;
  giveUp(saved: SavedGame): void;
  /** Makes a game the one that a reload returns to, and unless `tableOnly`, that its level does. */
  bookmark(saved: SavedGame, tableOnly?: boolean): void;
  chosenSettings(): Partial<Settings>;
  changeSettings(changes: Partial<Settings>): void;
}

/** A null key stores nothing. */
export function createLibrary(storageKey: string | null, storage?: SpiderStorage): Library {
  const store = createStore(storageKey, () => storage ?? localStorage);
  const list = store.cell('games', listFormat, {
    onWritten: removeUnlisted,
    onDamaged: rebuildList,
  });
  const current = store.cell('current', currentFormat);
  const settings = store.cell('settings', settingsFormat);

  function removeUnlisted(before: GameList | undefined, change: GameList): void {
    const listed = new Set(library.entries().flatMap(({ id, removed }) => (removed ? [] : id)));
    const candidates = [
      ...(before?.games.filter(({ removed }) => !removed) ?? []),
      ...change.games,
    ];
    for (const { id } of candidates) if (!listed.has(id)) library.game(id).shouldRemove = true;
  }

  /** A slow store is given a game's entry first, so that it holds no game that cannot be found. */
  function isAboutToBeListed(id: string): boolean {
    const names = (some?: GameList): boolean => !!some?.games.some((entry) => entry.id === id);
    return store.isSlow && !list.isLocked && names(list.unsaved) && !names(list.stored);
  }

  /** Lists again every game whose id can still be made out. */
  async function rebuildList(damaged: string): Promise<void> {
    const games = [...damaged.matchAll(/"id":"([\w~]+)"/g)].map(([, id]) => library.game(id!));
    await store.load(games);
    for (const { value } of games) if (value) library.put(value);
    store.sync();
  }

  /** When two tabs have played one game apart, the shorter line is kept as a game of its own. */
  function keepBothLines(mine: SavedGame, theirs: SavedGame, before?: SavedGame): void {
    const isMineKept = isFurther(mine, theirs);
    const [kept, other] = isMineKept ? [mine, theirs] : [theirs, mine];
    // One action on a table that was out of date is no line of play.
    const matters = isMineKept || mine.revision > (before?.revision ?? 0) + 1;
    if (matters && !isWon(kept) && !continues(kept, other)) library.put(asSecondLine(other));
  }

  const library: Library = {
    store,
    list,
    current,
    settings,
    slots: [...'124abcde'].map((name) => store.cell(`game:${name}`, oldFormat)),
    game: (id) =>
      store.cell(`saved:${id}`, savedGameFormat, {
        onClash: keepBothLines,
        mustWait: () => isAboutToBeListed(id),
        streams: true,
      }),
    entries: () => list.value?.games ?? [],
    entry: (id) => library.entries().find((entry) => entry.id === id),
    wasHelped: (game) => !!list.value?.helped.includes(startOf(game)),
    put(saved) {
      const isPlayed = saved.revision > 0;
      if (isPlayed) store.change(library.game(saved.id), saved);
      if (!isPlayed && !saved.helped) return;
      store.change(list, {
        games: isPlayed ? [entryOf(saved)] : [],
        helped: saved.helped ? [startOf(saved.game)] : [],
      });
    },
    giveUp(saved) {
      const ranked = saved.ranked && !hasOtherLine(library, saved.id);
      library.put({
        ...saved,
        at: Date.now(),
        revision: saved.revision + 1,
        givenUp: true,
        ranked,
      });
    },
    bookmark(saved, tableOnly) {
      const mark = { id: saved.id, unplayed: saved.revision ? undefined : writeSavedGame(saved) };
      for (const place of tableOnly
        ? ['table' as const]
        : ['table' as const, view(saved.game).suits]) {
        const known = current.value?.[place];
        if (known?.id !== mark.id || (mark.unplayed && mark.unplayed !== known.unplayed)) {
          store.change(current, { [place]: mark });
        }
      }
    },
    chosenSettings: () => ({ ...current.value?.settings, ...settings.value }),
    changeSettings(changes) {
      store.change(settings, changes);
      store.change(current, { settings: library.chosenSettings() });
    },
  };
  return library;
}

/** Giving up one line of play is no loss while the game goes on in another. */
export function hasOtherLine(library: Library, id: string): boolean {
  return library
    .entries()
    .some((entry) => isUnfinished(entry) && entry.id !== id && recordId(entry.id) === recordId(id));
}

export function slotFingerprints({ slots }: Library): string[] {
  return slots.map(({ value }) => (value ? fingerprint(value) : ''));
}

/** The games in these slots of release 1.0, in the order last played. */
export function gamesInSlots(store: Store, slots: readonly Cell<string>[]): SavedGame[] {
  return slots
    .flatMap(({ value }) => {
      if (!value) return [];
      const read = readSavedGame(value);
      // A win is in that release's records already.
      if (read.ok) {
        return { ...read.value, isCopy: true, ranked: read.value.ranked && !isWon(read.value) };
      }
      store.report(read.error.code);
      return [];
    })
    .sort((a, b) => a.at - b.at);
}
