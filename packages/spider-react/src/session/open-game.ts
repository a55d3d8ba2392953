// Finds the game that a command leads to, reads it, and puts it on the table. As in the store, each
// `await` is behind a test, so with `localStorage` the game is there when the command returns.
import { isUnfinished, MAX_UNFINISHED } from '../storage/game-list';
import { gamesInSlots, slotFingerprints, type Library } from '../storage/library';
import { newSavedGame, writeSavedGame, type SavedGame } from '../storage/saved-game';
import { hasEnded, lastChoice, playable, visitChoice, type Choice } from './choose-game';
import type { Table } from './table';
import type { Session, SessionOptions, SessionState } from './types';

interface OpenerHost {
  getLibrary(): Library;
  table: Table;
  set(changes: Partial<SessionState>): void;
  commit(): void;
  isOpen(): boolean;
  onShown(saved: SavedGame): void;
}

export interface Opener extends Pick<Session, 'answerGameLimit'> {
  /** Whether a game is on the table, and no other is being read. */
  isReady(): boolean;
  whenReady(command: () => unknown): void;
  openFirstGame(): Promise<void>;
  go(choice: Choice): Promise<void>;
  /** Acts on what a read has brought: the end of an outage, or play in release 1.0. */
  onStoreChanged(): void;
  /** Resolves once the games of release 1.0 have been brought in. */
  idle(): Promise<unknown> | undefined;
}

export function createOpener(options: SessionOptions, host: OpenerHost): Opener {
  const { getLibrary, table, set, commit } = host;
  const waiting: (() => unknown)[] = [];
  let isReading = false;
  let atLimit: Choice | undefined;
  /** The id of a game that was dealt only because the store could not be read. */
  let standInId: string | undefined;
  let migration: Promise<unknown> | undefined;
  let migratedSlots: string | undefined;

  const isReady = (): boolean => !!table.saved && !isReading;
  const lastGame = (): Choice => lastChoice(getLibrary(), options.defaultSuits);
  const firstGame = (): Choice =>
    options.defaultGame ? visitChoice(getLibrary(), options.defaultGame) : lastGame();

  function show(saved: SavedGame, choice: Choice, isStandIn: boolean): void {
    const library = getLibrary();
    const leftId = table.saved?.id ?? library.current.value?.table?.id;
    if (saved.id !== leftId) table.putAway();
    const left = leftId && leftId !== saved.id ? library.entry(leftId) : undefined;
    standInId = isStandIn ? saved.id : undefined;
    atLimit = undefined;
    if (!isStandIn) library.bookmark(saved, choice.isVisit || saved.isPractice);
    set({ isAtGameLimit: false });
    if (saved.id === table.saved?.id) return;
    table.show(saved);
    set({ keptGameId: choice.isVisit && left && isUnfinished(left) ? left.id : null });
    host.onShown(saved);
  }

  async function go(choice: Choice): Promise<void> {
    const library = getLibrary();
    const { store, list, current } = library;
    const tried = new Set<string>();
    let found: SavedGame | undefined;
    let isUnreadable = false;
    isReading = true;
    // Coming back to the last game needs no list, which keeps start-up quick however long that is.
    let needsList = !!table.saved || !!choice.isVisit || !current.value?.table;

    while (!found && !isUnreadable) {
      if (needsList && !store.isSlow) void store.load([list, current]);
      const candidate = choice
        .candidates()
        .find((each) => each && !tried.has(each.id) && !hasEnded(library, each.id));
      if (!candidate) break;
      tried.add(candidate.id);
      const cell = library.game(candidate.id);
      const reading = store.load([cell]);
      if (reading && !(table.saved && cell.value)) await reading;
      isUnreadable = !!cell.hasFailed && !cell.value;
      if (!isUnreadable) found = playable(library, candidate);
      needsList = true;
    }
    isReading = false;
    if (!table.saved && !host.isOpen()) return;

    if (found) {
      show(found, choice, false);
    } else if (choice.otherwise) {
      const isFull = library.entries().filter(isUnfinished).length >= MAX_UNFINISHED;
      if (isFull && !choice.isReplacement && (table.saved || choice.isVisit)) {
        if (!table.saved) waiting.unshift(() => go(choice));
        if (!table.saved) return go(lastGame());
        atLimit = choice;
        set({ isAtGameLimit: true });
      } else {
        const game = choice.otherwise();
        const isStandIn = !table.saved && (isUnreadable || store.isFailing());
        show(newSavedGame(game, library.wasHelped(game), choice.marks), choice, isStandIn);
      }
    }
    commit();
    while (isReady() && waiting.length > 0) waiting.shift()!();
  }

  /** Brings in what release 1.0 has stored since the last look. Its code loads only if need be. */
  function migrate(): Promise<unknown> | undefined {
    const library = getLibrary();
    const { current, slots } = library;
    if ([current, ...slots].some(({ text }) => text === undefined)) return undefined;
    const now = slotFingerprints(library).join();
    if (now === migratedSlots || now === (current.value?.slots ?? slots.map(() => '')).join()) {
      return undefined;
    }
    migratedSlots = now;
    // If the code does not load, the slots stay as they are for the next visit.
    return (migration = Promise.all([import('../storage/migration'), migration])
      .then(([{ bringInOldGames }]) => bringInOldGames(library))
      .then(commit, () => {}));
  }

  return {
    isReady,
    whenReady(command) {
      if (isReady()) command();
      else waiting.push(command);
    },
    async openFirstGame() {
      if (isReading) return;
      const library = getLibrary();
      const { store, list, current, settings, slots } = library;
      isReading = true;
      const reading = store.load([current, settings, ...slots]);
      if (reading) await Promise.all([reading, store.load([list])]);

      if (current.text !== null) {
        const migrating = migrate();
        if (migrating) await migrating;
      } else {
        // The first visit since release 1.0 shows its game without waiting for any code.
        for (const saved of gamesInSlots(store, slots)) {
          library.put(saved);
          library.bookmark(saved);
        }
      }
      if (!settings.value) store.change(settings, {});
      return go(firstGame());
    },
    go,
    answerGameLimit(answer) {
      const choice = atLimit;
      atLimit = undefined;
      set({ isAtGameLimit: false });
      if (choice && answer === 'start') void go({ ...choice, isReplacement: true });
      else commit();
    },
    onStoreChanged() {
      if (!isReady() || !host.isOpen()) return;
      void migrate();
      const { id, revision } = table.saved!;
      if (id !== standInId || getLibrary().store.isFailing()) return;
      standInId = undefined;
      // Unless the player has begun the stand-in, the game that it stood for comes back.
      const standIn = { id, unplayed: writeSavedGame(table.saved!) };
      const choice = firstGame();
      if (!revision) void go({ ...choice, candidates: () => [...choice.candidates(), standIn] });
    },
    idle: () => migration,
  };
}
