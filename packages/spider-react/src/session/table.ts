// The game on the table: its clock, the actions made on it, and what is stored and told of each.
import { saveGame, score, view, type Action, type Game } from '@spider-solitaire/core';
import { restarted } from '@spider-solitaire/core/internal';
import { rankOf } from '../storage/game-list';
import type { Library } from '../storage/library';
import { isUnderWay, isWon, savedGameFormat, type SavedGame } from '../storage/saved-game';
import { hasEnded } from './choose-game';
import { createClock, type Clock } from './clock';
import type { SpiderEvent } from './types';

export interface Table {
  /** Missing until the store has been read. */
  saved?: SavedGame;
  readonly clock: Clock;
  /** Puts another game on the table. */
  show(saved: SavedGame): void;
  /** Takes in what is known of the game from elsewhere. Returns whether its cards changed. */
  catchUp(): boolean;
  /** `game` is what `count` of this action have made. */
  play(game: Game, action: Action, count: number): void;
  restart(): void;
  mark(marks: Partial<Pick<SavedGame, 'helped' | 'unaided' | 'daily' | 'challenge'>>): void;
  /** Stores the clock, and brings the game's entry in the list up to date. */
  putAway(): void;
}

export function createTable(getLibrary: () => Library, emit: (event: SpiderEvent) => void): Table {
  const clock = createClock();
  /** A move writes the game alone, so its entry in the list falls behind. */
  let isListBehind = false;

  function store(saved: SavedGame, isNewsForList: boolean): void {
    const library = getLibrary();
    table.saved = saved;
    isListBehind = !isNewsForList;
    if (isNewsForList) library.put(saved);
    else library.store.change(library.game(saved.id), saved);
  }

  function playOn(changes: Partial<SavedGame>): SavedGame {
    const saved = table.saved!;
    const played = { at: Date.now(), revision: saved.revision + 1, isCopy: undefined };
    return { ...saved, ...played, timeMs: clock.read(), ...changes };
  }

  const table: Table = {
    clock,
    show(saved) {
      table.saved = saved;
      isListBehind = false;
      clock.set(saved.timeMs);
    },
    catchUp() {
      const before = table.saved!;
      const known = getLibrary().game(before.id).value;
      if (!known) return false;
      const saved = (table.saved = savedGameFormat.merge(known, before));
      const goesOn = saved.restarts === before.restarts && !isWon(saved);
      if (!goesOn || saved.timeMs > clock.read()) clock.set(saved.timeMs);
      return saved.game !== before.game;
    },
    play(game, action, count) {
      const library = getLibrary();
      let saved = playOn({ game, ...(action.type === 'undo' && { unaided: false }) });
      const hasWon = isWon(saved);
      const isNewsForList = hasWon || saved.revision === 1;
      if (isNewsForList) {
        void library.store.load([library.list]);
        saved = { ...saved, helped: saved.helped || library.wasHelped(game) };
      }
      // A page that was killed between the two writes of a win comes back one move before it.
      const isNewWin = hasWon && rankOf(library.entry(saved.id)?.outcome ?? 'lost') < rankOf('won');
      store(saved, isNewsForList);
      // Practice never takes the place of its level's game.
      library.bookmark(saved, saved.isPractice);
      emit({ type: 'action', game, action, count });
      if (!hasWon) return;

      const { helped, timeMs, isPractice } = saved;
      clock.run(undefined);
      clock.set(timeMs);
      const { suits, deal, moves } = view(game);
      const result = {
        suits,
        deal,
        score: score(game),
        moves,
        timeMs,
        helped,
        ...(isPractice && { isPractice }),
      };
      if (isNewWin) emit({ type: 'win', game, result: { ...result, save: saveGame(game) } });
    },
    restart() {
      const { game, restarts } = table.saved!;
      clock.set(0);
      const changes = { game: restarted(game), restarts: restarts + 1, timeMs: 0, unaided: false };
      store(playOn(changes), true);
      getLibrary().bookmark(table.saved!, table.saved!.isPractice);
    },
    mark(marks) {
      const saved = { ...table.saved!, ...marks, timeMs: clock.read() };
      store(saved, !saved.revision || !('unaided' in marks));
      // A challenge that has only been looked at must not take the place of its level's game.
      if (!saved.revision)
        getLibrary().bookmark(saved, !!(saved.daily ?? saved.challenge ?? saved.isPractice));
    },
    putAway() {
      const { saved } = table;
      if (!saved || !isUnderWay(saved) || hasEnded(getLibrary(), saved.id)) return;
      const timeMs = clock.read();
      if (isListBehind || timeMs !== saved.timeMs) store({ ...saved, timeMs }, true);
    },
  };
  return table;
}
