// The session's commands as a host gives them. They check their arguments at once, wait for the
// first game, need no `this`, and keep their identity.
import {
  newGame,
  view,
  type Action,
  type Game,
  type Hint,
  type Puzzle,
  type Result,
  type Review,
  type Step,
  type Suits,
} from '@spider-solitaire/core';
import { isDate, isGame, stepCount } from '@spider-solitaire/core/internal';
import { HOST_PANELS, type OpenPanel, type SpiderPanel } from '../panels';
import type { Adviser } from '../session/adviser';
import type { LevelOptions } from '../session/choose-game';
import type { Session } from '../session/session';
import type { ReviewOptions, Study, StudyOptions } from '../session/study';
import type { DispatchRefusal, PlaybackCommand, Verdict } from '../session/types';
import { isSetting, validSettings, type SpiderSettings } from '../settings';
import type { Imported } from '../storage/backup';
import type { SpiderDaily } from '../storage/daily';
import type { SpiderRecords } from '../storage/records';
import { isUnfinished, startOf, type SavedGame } from '../storage/saved-game';
import {
  findLine,
  summaryOf,
  viewLibrary,
  type GameSummary,
  type SpiderLibrary,
} from './library-view';

export interface Commands {
  /** The game at this very moment, where `game` is that of the last render. */
  getGame(): Game | null;
  /** The clock at this very moment, in milliseconds. */
  getTimeMs(): number;
  /** Plays an action as if the player had. Returns why it was refused, or null. */
  dispatch(action: Action): DispatchRefusal | null;
  /** Plays these steps at once, up to any that is refused, as for a run of mixed suits. */
  playSteps(steps: readonly Step[]): void;
  /** Undoes, as one action, until this many steps are on the table. */
  undoTo(step: number): void;
  /** The same cards from the start. */
  restart(): void;

  /**
   * Starts a game without asking. With a `deal` it plays that deal, or resumes it, and every other
   * game is kept. With none it deals new cards, and gives up the game on the table if that has
   * the same level.
   */
  newGame(options?: { suits?: Suits; deal?: number }): void;
  /** Goes to the game last played at that level, or to a new one. Nothing is given up. */
  switchLevel(suits: Suits, options?: LevelOptions): void;
  /** Plays these cards, or resumes the game under way with them. Returns null if it has to wait. */
  openGame(game: Game): GameSummary | null;
  /** The same for the daily challenge of a date, written `YYYY-MM-DD`. */
  playDaily(date: string, suits: Suits): GameSummary | null;
  /** Plays on from a position as a game of its own, which stays out of the records. */
  practise(game: Game): void;
  /** Goes back to an unfinished game of the list. */
  resumeGame(id: string): void;
  /** Plays a finished game's cards again. */
  retryGame(id: string): void;
  /** Takes a game off the list. An unfinished one counts as lost. */
  removeGame(id: string): void;

  getGames(): Promise<GameSummary[]>;
  /** A level's records, the last win included. */
  getRecords(suits: Suits): Promise<SpiderRecords>;
  getDaily(): Promise<SpiderDaily>;
  changeSettings(changes: Partial<SpiderSettings>): void;

  /** Shows a hint. Resolves to null if the position changes first. */
  hint(): Promise<Hint | null>;
  /** The same, but while a hint is on show it goes on to the next idea. */
  nextHint(): Promise<Hint | null>;
  /** Plays the moves that the hint on show has counted. It never deals. */
  playHint(): void;
  /** A yes or a no marks the game as helped. Resolves to null if it is overtaken. */
  canWin(): Promise<Verdict | null>;
  /** Undoes to the last position from which the solver finds a win. */
  rewind(): void;
  showSolution(): void;
  /** "Finish for me". Any other action stops it. */
  finish(): void;
  controlPlayback(command: PlaybackCommand): void;
  /** Cancels a search, stops a playback, or puts a hint or an answer away. */
  dismissAdvice(): void;
  /** Core's `review`, in the worker. Resolves to null when aborted. */
  review(game: Game, options?: ReviewOptions): Promise<Review | null>;
  /** Core's `puzzlesOf`, and also the goals that one move would have reached. */
  missedGoals(game: Game, options?: StudyOptions): Promise<Puzzle[] | null>;
  /** The game that following hints makes of the same cards. */
  coachGame(game: Game, options?: StudyOptions): Promise<Game | null>;
  /** Call it as you show another's game. A later win of those cards is then helped. */
  markWatched(game: Game): void;

  /** The text of a link to the win or the position on the table. */
  getLink(): Promise<Result<string>>;
  /** Opens a shared game, given an address or any text that holds its link, or says why it cannot. */
  openLink(text: string): void;

  /** Shows one of the built-in panels, in place of any that are open. */
  open(panel: SpiderPanel): void;
  /** Opens these panels, or with an empty list closes them all. */
  setPanels(panels: readonly OpenPanel[]): void;
  /** Puts away `problem` and `keptGameId`. */
  dismissProblem(): void;

  /** Writes whatever is unsaved, and resolves to whether all of it is now stored. */
  flush(): Promise<boolean>;
  /** Rejects if anything could not be read. */
  exportBackup(options?: { locale?: string }): Promise<string>;
  /** Adds a backup to the player's games. A refused one changes nothing. */
  importBackup(text: string): Promise<Result<Imported>>;
  /** Erases all that this `storageKey` holds. Rejects if the store does not answer. */
  clear(): Promise<void>;
}

function check(isGood: boolean, expected: string, given: unknown): void {
  if (!isGood) throw new RangeError(`${expected}, not ${String(given)}`);
}

/** Throws core's own error. */
function checkDeal(suits: Suits, deal = 1): void {
  newGame({ suits, deal });
}

function checkGame(game: Game): void {
  check(isGame(game), 'game must be a Game', game);
}

export function commandsOf(session: Session): Commands {
  const { getState } = session.publisher;

  /** Returns null if the command has to wait. */
  function run<T>(command: () => T): T | null {
    let answer: T | null = null;
    session.whenReady(() => {
      answer = command();
      session.publish();
    });
    return answer;
  }
  const ask = <T>(question: () => T | Promise<T>): Promise<T> =>
    new Promise((resolve) => session.whenReady(() => resolve(question())));
  const advise = <T>(request: (adviser: Adviser) => T): Promise<Awaited<T> | null> =>
    ask(() => session.advise(request));
  async function lookBack<T>(game: Game, request: (study: Study) => Promise<T>): Promise<T> {
    checkGame(game);
    return ask(async () => request((await session.loadAdviser()).study));
  }
  const library = (): SpiderLibrary => viewLibrary(session.library, getState().isRead);
  const arrived = (isShown: boolean | null): GameSummary | null =>
    isShown ? summaryOf(session.library, getState().saved!) : null;
  /** An id that is not in the list, as after another tab has removed its game, does nothing. */
  const withGame = (command: (saved: SavedGame) => unknown) => (id: string) =>
    void run(() => {
      const saved = findLine(session.library, id);
      if (saved) command(saved);
    });

  return {
    getGame: () => getState().game,
    getTimeMs: () => session.timeMs(),
    dispatch: (action) => session.act(action),
    playSteps: (steps) => void run(() => steps.some((step) => session.act(step))),
    undoTo(step) {
      check(Number.isInteger(step) && step >= 0, 'step must be a whole number from 0', step);
      run(() => {
        const undos = stepCount(session.game) - step;
        if (undos > 0) session.act({ type: 'undo' }, undos);
      });
    },
    restart: () => void run(() => session.restart()),

    newGame({ suits, deal } = {}) {
      checkDeal(suits ?? 1, deal ?? 1);
      run(() => {
        const level = suits ?? view(session.game).suits;
        if (deal) session.openGame(newGame({ suits: level, deal }));
        else session.newGame(level);
      });
    },
    switchLevel(suits, options) {
      checkDeal(suits);
      run(() => session.switchLevel(suits, options));
    },
    openGame(game) {
      checkGame(game);
      return arrived(run(() => session.openGame(game)));
    },
    playDaily(date, suits) {
      check(isDate(date), 'date must be a date as YYYY-MM-DD', date);
      checkDeal(suits);
      return arrived(run(() => session.playDaily(date, suits)));
    },
    practise(game) {
      checkGame(game);
      run(() => session.practise(game));
    },
    resumeGame: withGame(
      (saved) => isUnfinished(saved) && session.go(saved, { isReplacement: true }),
    ),
    retryGame: withGame((saved) => session.retryGame(saved)),
    removeGame: withGame((saved) => session.removeGame(saved)),

    getGames: () => ask(() => library().games()),
    async getRecords(suits) {
      checkDeal(suits);
      return ask(() => library().records(suits));
    },
    getDaily: () => ask(() => library().daily()),
    changeSettings(changes) {
      for (const [name, value] of Object.entries(changes ?? {})) {
        if (isSetting([name, value]) || value === undefined) continue;
        console.error(`Spider Solitaire: the setting "${name}" cannot be ${String(value)}.`);
      }
      run(() => session.changeSettings(validSettings(changes)));
    },

    hint: async () => getState().game && advise((adviser) => adviser.hint()),
    nextHint: async () => getState().game && advise((adviser) => adviser.nextHint()),
    playHint: () => session.adviser?.playHint(),
    canWin: () => advise((adviser) => adviser.canWin()),
    rewind: () => void advise((adviser) => adviser.rewind()),
    showSolution: () => void advise((adviser) => adviser.showSolution()),
    finish: () => void advise((adviser) => adviser.finish()),
    controlPlayback: (command) => session.adviser?.controlPlayback(command),
    dismissAdvice: () => void run(() => session.dismissAdvice()),
    review: (game, options) => lookBack(game, (study) => study.review(game, options)),
    missedGoals: (game, options) => lookBack(game, (study) => study.missedGoals(game, options)),
    coachGame: (game, options) => lookBack(game, (study) => study.coachGame(game, options)),
    markWatched(game) {
      checkGame(game);
      run(() => session.library.helped.has(startOf(game)) || session.markHelp(game, 'solver'));
    },

    getLink: () => ask(() => session.getLink()),
    openLink: (text) => void ask(() => session.openLink(text)),

    open(name) {
      check(HOST_PANELS.includes(name), `panel must be one of ${HOST_PANELS.join(', ')}`, name);
      run(() => session.setPanels([{ name }]));
    },
    setPanels: (panels) => void run(() => session.setPanels(panels)),
    dismissProblem: () => void run(() => session.dismissProblem()),

    flush: () => session.flush(),
    exportBackup: (options) => session.exportBackup(options?.locale),
    importBackup: (text) => ask(() => session.importBackup(text)),
    clear: () => session.clear(),
  };
}
