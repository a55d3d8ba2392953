import { reduce, view, whyNot, type Action, type Game, type Suits } from '@spider-solitaire/core';
import { restarted, undoSteps } from '@spider-solitaire/core/internal';
import { createLibrary } from '../storage/library';
import { isUnderWay, isWon, type SavedGame } from '../storage/saved-game';
import { DEFAULT_SETTINGS, validSettings } from '../storage/settings';
import { createAdviceDesk, hidesNoCard } from './advice';
import { chosenGrade, graded, levelChoice, newDeal, visitChoice, type Choice } from './choose-game';
import { handOver, takeOver } from './handover';
import { createOpener } from './open-game';
import { createPublisher, hasSameFields, NO_BESTS } from './state';
import { createTable } from './table';
import type { Advice, DispatchRefusal, Session, SessionOptions, Timers } from './types';

/** Browsers built on WebKit or Blink decide by themselves. Firefox would ask the player. */
function askToKeepStorage(): void {
  if (!navigator.userAgent.includes('AppleWebKit')) return;
  navigator.storage?.persist?.().catch(() => {});
}

/** Creating a session touches nothing. `open` reads the store. */
export function createSession(options: SessionOptions): Session {
  const { set, peek, emit, publish, ...readable } = createPublisher();
  let library = createLibrary(options.storageKey, options.storage);
  const getLibrary: Session['getLibrary'] = () => library;
  const table = createTable(getLibrary, emit);
  /** Missing while the session is closed. */
  let timers: Timers | undefined;
  let isVisible = true;
  let wasFailing = false;
  let shownLists: unknown[] = [];
  let hasAskedToKeep = !!options.storage || options.storageKey === null;
  let recording: Promise<unknown> | undefined;

  const advice = createAdviceDesk({
    getGame: () => table.saved!.game,
    getAdvice: () => peek().advice,
    getTimers: () => library.store.timers,
    offersFinish: () => !!timers && options.offersFinish(),
    set(changes) {
      set(changes);
      publish();
    },
    showHint(advice) {
      const { hint } = advice;
      if (table.saved!.unaided && hint.action) table.mark({ unaided: false });
      set({ advice });
      emit({ type: 'hint', game: table.saved!.game, hint });
      commit();
    },
    markHelped() {
      table.mark({ helped: true });
      emit({ type: 'help', game: table.saved!.game });
      commit();
    },
    play: (action, progress) => !act(action, 1, progress),
    rewind: (undos) => !act({ type: 'undo' }, undos, { type: 'rewound', undos }),
  });

  const opener = createOpener(options, {
    getLibrary,
    table,
    set,
    commit,
    isOpen: () => !!timers,
    onShown(saved) {
      onOtherCards();
      emit({ type: saved.revision > 0 ? 'resume' : 'start', game: saved.game });
    },
  });
  const { whenReady, go } = opener;

  function onOtherCards(): void {
    advice.cancel();
    set({ advice: null, canFinish: false, bests: NO_BESTS });
    advice.lookForFinish();
  }

  /** Follows the game as another tab has left it. Returns whether the table changed. */
  function followOtherTabs(): boolean {
    if (!opener.isReady()) return false;
    const hasMoved = table.catchUp();
    const saved = table.saved!;
    const isGivenUp =
      !isWon(saved) && (saved.givenUp || library.entry(saved.id)?.outcome === 'lost');
    if (!hasMoved && !isGivenUp) return false;
    set({ problem: { code: 'caught-up' } });
    if (isGivenUp) {
      void go(levelChoice(library, view(saved.game).suits));
    } else {
      onOtherCards();
      emit({ type: 'resume', game: saved.game });
    }
    return true;
  }

  function reportStorage(): void {
    const { store } = library;
    const isFailing = store.isFailing();
    const failure = store.isSlow ? 'store-down' : 'not-saving';
    if (isFailing && !wasFailing) set({ problem: { code: failure } });
    if (!isFailing && peek().problem?.code === failure) set({ problem: null });
    if (store.problem) set({ problem: store.problem });
    wasFailing = isFailing;
    store.problem = undefined;

    if (!table.saved) return;
    const saveStatus = store.status();
    if (saveStatus === 'failed' && peek().saveStatus !== 'failed') {
      emit({ type: 'save-failed', game: table.saved.game });
    }
    set({ saveStatus });
  }

  /** Shows what the library now holds, and tells of it. */
  function update(): void {
    opener.onStoreChanged();
    followOtherTabs();
    reportStorage();
    const { saved } = table;
    const settings = { ...DEFAULT_SETTINGS, ...library.chosenSettings() };
    if (!hasSameFields(settings, peek().settings)) set({ settings });
    if (chosenGrade(library) && !graded.pickDeal) {
      import('./grades').then(
        ({ pickDeal }) => (graded.pickDeal = pickDeal),
        () => {},
      );
    }
    const lists = ['games', 'results', 'records', 'daily'].map(
      (name) => library.store.cells.get(name)?.value,
    );
    if (!hasSameFields(lists, shownLists)) set({ listVersion: peek().listVersion + 1 });
    shownLists = lists;
    if (saved) {
      const { game, id: gameId, helped, daily, challenge, isPractice } = saved;
      const isClockRunning = !!timers && isVisible && isUnderWay(saved) && view(game).moves > 0;
      table.clock.run(isClockRunning ? timers : undefined);
      set({ game, gameId, helped, daily, challenge, isPractice, isClockRunning });
    }
    publish();
  }

  /** Every command ends here. */
  function commit(): void {
    library.store.sync();
    update();
  }

  /** Adds the games that have ended to the records, whose code loads on first use. */
  function record(id: string): void {
    // If the code does not load, the list still holds the result, and the next game adds it.
    recording = import('./game-ended')
      .then(async ({ afterGame }) => {
        const bests = await afterGame(library, id);
        if (table.saved!.id === id && bests.length > 0) set({ bests });
        update();
      })
      .catch(() => {});
  }

  /** With `shown`, the action is the adviser's own, and that is the advice to show with it. */
  function act(action: Action, count = 1, shown?: Advice | null): DispatchRefusal | null {
    if (!opener.isReady()) return 'not-ready';
    // A slow store is read when the action is saved, so that play never waits.
    if (!library.store.isSlow) void library.store.load([library.game(table.saved!.id)]);
    if (followOtherTabs()) {
      commit();
      return 'out-of-date';
    }
    const before = table.saved!.game;
    const game = count > 1 ? undoSteps(before, count) : reduce(before, action);
    if (game === before) return whyNot(before, action);

    table.play(game, action, count);
    const hasWon = isWon(table.saved!);
    if (shown === undefined) advice.cancel();
    const canFinish = peek().canFinish && !hasWon && hidesNoCard(game);
    set({ advice: shown ?? null, canFinish, keptGameId: null });
    advice.lookForFinish();
    if (hasWon) record(table.saved!.id);
    if (!hasAskedToKeep) askToKeepStorage();
    hasAskedToKeep = true;
    commit();
    return null;
  }

  function wouldGiveUp(suits?: Suits): boolean {
    const { saved } = table;
    return !!saved && isUnderWay(saved) && (!suits || suits === view(saved.game).suits);
  }

  function giveUp(saved: SavedGame): void {
    library.giveUp(saved);
    emit({ type: 'give-up', game: saved.game });
    record(saved.id);
  }

  function start(game: Game, isReplacement: boolean, marks?: Choice['marks']): void {
    void go({ candidates: () => [], otherwise: () => game, isReplacement, marks });
  }

  function newGame(suits = view(table.saved!.game).suits): void {
    const game = newDeal(library, suits);
    const givesUp = wouldGiveUp(suits);
    if (givesUp) {
      table.putAway();
      giveUp(table.saved!);
    }
    start(game, givesUp);
  }

  async function flush(): Promise<boolean> {
    table.putAway();
    commit();
    await recording;
    await opener.idle();
    await library.store.idle();
    return library.store.status() === 'saved';
  }

  function refresh(key?: string | null): void {
    const { store } = library;
    if (!timers || !table.saved) return;
    const prefix = `${options.storageKey}:`;
    if (key && !key.startsWith(prefix)) return;
    const { list, current, settings, slots } = library;
    const cells = [list, current, settings, ...slots, library.game(table.saved.id)];
    void store.load(key ? [store.cells.get(key.slice(prefix.length)) ?? []].flat() : cells);
    commit();
  }

  return {
    ...readable,
    getLibrary,
    open(given = globalThis as unknown as Timers) {
      const handedOver = takeOver(options);
      if (handedOver && !table.saved) library = handedOver;
      const { store } = library;
      store.timers = timers = given;
      store.listeners.add(update);
      if (table.saved) {
        refresh();
        advice.lookForFinish();
      } else {
        void opener.openFirstGame();
      }
      return () => {
        timers = undefined;
        store.listeners.delete(update);
        advice.close();
        set({ advice: null });
        void flush();
        handOver(options, library);
      };
    },
    refresh,
    flush,
    dismissProblem() {
      set({ problem: null, keptGameId: null });
      publish();
    },

    dispatch: (action) => act(action),
    newGame: (suits) => whenReady(() => newGame(suits)),
    wouldGiveUp,
    switchLevel: (suits) =>
      whenReady(() => {
        if (suits !== view(table.saved!.game).suits || isWon(table.saved!)) {
          void go(levelChoice(library, suits));
        }
      }),
    openGame: (game) => whenReady(() => void go(visitChoice(library, game))),
    resumeGame: (id) => whenReady(() => void go({ candidates: () => [{ id }] })),
    answerGameLimit: (answer) => whenReady(() => opener.answerGameLimit(answer)),
    restart: () =>
      whenReady(() => {
        const saved = table.saved!;
        const { game, daily, challenge, isPractice } = saved;
        if (!isUnderWay(saved))
          return start(restarted(game), !isWon(saved), { daily, challenge, isPractice });
        table.restart();
        onOtherCards();
        emit({ type: 'start', game: table.saved!.game });
        commit();
      }),
    run: (command) =>
      whenReady(() => command({ table, advice, emit, act, record, start, go, commit })),
    changeSettings: (changes) =>
      whenReady(() => {
        library.changeSettings(validSettings(changes));
        commit();
      }),

    setVisible(visible) {
      isVisible = visible;
      // The cards must not move on under a dialog.
      if (!visible) advice.controlPlayback('pause');
      update();
    },
    elapsedMs: table.clock.read,

    hint: async () =>
      table.saved ? new Promise((resolve) => whenReady(() => resolve(advice.hint()))) : null,
    ask: (question) => whenReady(() => isWon(table.saved!) || advice.ask(question)),
    controlPlayback: advice.controlPlayback,
    dismissAdvice() {
      advice.cancel();
      set({ advice: null });
      publish();
    },
  };
}
