import { whyNot } from '#core/rules/refusal';
import { score } from '#core/rules/status';
import { saveGame } from '#core/text/save';
import {
  chooseLast,
  chooseLevel,
  chooseNew,
  chooseRestart,
  chooseVisit,
  slotToGiveUp,
} from './choose-game';
import { createClock } from './clock';
import { createForesight } from './foresight';
import { createKept } from './kept';
import { watchPage } from './page';
import { isOver, isUnderWay, type Play } from './play';
import { DEFAULT_SETTINGS } from './settings';
import { validSettings } from './settings-format';
import type { Slot } from './slots';
import { createStore, set } from './store';
import type { Best, Keeper, KeeperOptions, KeeperState, Trouble } from './types';
import { createWatched } from './watched';

export function createKeeper(options: KeeperOptions): Keeper {
  const store = createStore(options, { onTrouble: (next) => (trouble = next), onSynced });
  const kept = createKept(store);
  const clock = createClock();
  const foresight = createForesight();
  /** Changes asked for before the store has been read. */
  const waiting: (() => void)[] = [];

  /** The game on the table, and its slot. Both are missing until the store has been read. */
  let play: Play | undefined;
  let slot: Slot | undefined;
  let replacements = 0;
  let bests: readonly Best[] = [];
  let trouble: Trouble | null = null;
  let failing = false;
  let isOpen = false;
  let pageSeen = false;
  let boxSeen = true;
  let chosenSettings = kept.settings.value;
  let settings = DEFAULT_SETTINGS;

  function snapshot(): KeeperState {
    if (chosenSettings !== kept.settings.value) {
      chosenSettings = kept.settings.value;
      settings = { ...DEFAULT_SETTINGS, ...chosenSettings };
    }
    return {
      game: play?.game ?? null,
      helped: !!play?.helped,
      bests,
      settings,
      trouble,
      clockRunning: isOpen && pageSeen && boxSeen && isUnderWay(play),
      records: kept.records.value,
    };
  }

  const watched = createWatched(snapshot());
  const publish = (): void => watched.set(snapshot());
  const isClockRunning = (): boolean => watched.getState().clockRunning;
  watched.subscribe(() => clock.run(isClockRunning()));

  /** Puts a slot's game on the table. Returns whether that replaced the one there. */
  function show(next: Slot): boolean {
    const before = play;
    slot = next;
    play = next.value!;
    if (play === before) return false;
    const goesOn = play.id === before?.id && play.restarts === before.restarts && !isOver(play);
    clock.set(Math.max(play.timeMs, goesOn ? clock.read() : 0));
    if (play.game === before?.game && play.id === before.id) return false;
    replacements++;
    bests = [];
    return true;
  }

  /** Where the game on the table now is. If it is gone, what took its place. */
  function follow(): Slot {
    const isSame = (other?: Play): boolean => other?.id === play!.id;
    return isSame(slot!.value) ? slot! : (kept.slots.latest(isSame) ?? slot!);
  }

  function onSynced(failed: boolean): void {
    if (failed && !failing) trouble = { code: 'not-saving' };
    if (!failed && trouble?.code === 'not-saving') trouble = null;
    failing = failed;
    if (slot) {
      if (show(follow())) trouble = { code: 'caught-up' };
    } else if (isOpen) {
      const { defaultGame, defaultSuits } = options;
      show(defaultGame ? chooseVisit(kept, defaultGame) : chooseLast(kept, defaultSuits));
      if (!kept.settings.value) set(kept.settings, {});
      for (const apply of waiting.splice(0)) apply();
      store.sync([]);
    }
    publish();
  }

  function keepClock(): void {
    const timeMs = clock.read();
    if (!play || slot?.value !== play || timeMs === play.timeMs) return;
    slot.value = play = { ...play, timeMs };
    slot.unsaved ||= 'if-unchanged';
  }

  /** Applies an edit to what the store holds now. The edit may return the slot to play next. */
  function change(edit: (current: Slot) => Slot | void): void {
    function apply(): void {
      keepClock();
      show(edit(slot!) ?? follow());
    }
    if (!slot) return void waiting.push(apply);
    store.sync();
    apply();
    store.sync([]);
    publish();
  }

  function onSeen(seen: boolean): void {
    pageSeen = seen;
    publish();
    if (!seen) keepClock();
    store.sync(seen || !slot ? undefined : []);
  }

  return {
    getState: watched.getState,
    subscribe: watched.subscribe,
    open() {
      isOpen = true;
      const stop = watchPage(onSeen, (key) => {
        if (key?.startsWith(`${options.storageKey}:`)) store.sync();
      });
      return () => {
        stop();
        isOpen = false;
        onSeen(false);
      };
    },

    act(action) {
      if (!play || !slot) return 'malformed';
      const shown = replacements;
      store.sync([slot]);
      // The action was meant for a table that another tab has since changed.
      if (replacements !== shown) return 'malformed';
      const game = foresight.reduce(play.game, action);
      if (game === play.game) return whyNot(game, action);

      const next = { ...play, game, revision: play.revision + 1, timeMs: clock.read() };
      const { helped, timeMs } = next;
      const won = isOver(next);
      let news: Best[] | null = null;
      if (won || next.revision === 1) {
        store.sync([kept.records]);
        news = kept.record(next, won ? (helped ? 'helped' : 'won') : 'unfinished');
      }
      slot = kept.slots.put(next, slot);
      play = slot.value;
      if (won) {
        bests = news ?? [];
        clock.run(false);
        clock.set(timeMs);
      }
      store.sync([]);
      publish();
      if (won && news) {
        const { suits, deal, moves } = game;
        const save = saveGame(game);
        options.onWin({ suits, deal, score: score(game), moves, timeMs, helped, save });
      }
      return null;
    },
    foresee: (move) => play && foresight.foresee(play.game, move),
    switchLevel: (suits) => change(() => chooseLevel(kept, suits)),
    newGame: (suits) => change((current) => chooseNew(kept, suits, current)),
    isUnderWay: (suits) => isUnderWay(slotToGiveUp(kept, suits, slot).value),
    visit: (game) => change(() => chooseVisit(kept, game)),
    restart: () => change((current) => chooseRestart(kept, current)),
    markHelped: () =>
      change((current) => {
        if (!isOver(play!)) return kept.slots.put({ ...play!, helped: true }, current);
      }),

    setVisible(visible) {
      boxSeen = visible;
      publish();
    },
    elapsedMs: clock.read,
    isClockRunning,

    changeSettings: (changes) =>
      change(() => set(kept.settings, { ...kept.settings.value, ...validSettings(changes) })),
    dismissTrouble() {
      trouble = null;
      publish();
    },
    kept,
    edit: change,
  };
}
