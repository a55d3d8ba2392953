import type { Action, Game, Hint, Refusal, Suits } from '@spider-solitaire/core';
import type { Explanation } from '@spider-solitaire/core/internal';
import type { Solution } from '@spider-solitaire/core/solver';
import type { Library } from '../storage/library';
import type { DailyMark, SavedGame } from '../storage/saved-game';
import type { Settings } from '../storage/settings';
import type { SaveStatus, SpiderStorage, StorageProblem, Timers } from '../storage/types';
import type { AdviceDesk } from './advice';
import type { Choice } from './choose-game';
import type { Table } from './table';

export type { StorageProblem, Timers };

/** What `onWin` receives. */
export interface WinResult {
  suits: Suits;
  /** Null for a game from position text. */
  deal: number | null;
  score: number;
  moves: number;
  timeMs: number;
  /** Whether the solver looked at hidden cards for the player. */
  helped: boolean;
  /** Set for a game begun from a review, which stays out of the records. */
  isPractice?: boolean;
  /** `saveGame` text, which a server can replay with `loadGame` to check the score. */
  save: string;
}

/** The records of one level. Helped wins are left out, and a best is null until there is one. */
export interface SpiderRecords {
  played: number;
  wins: number;
  bestScore: number | null;
  fastestMs: number | null;
  fewestMoves: number | null;
  currentStreak: number;
  longestStreak: number;
}

/** What `onEvent` receives. `game` is the game that the event is about. */
export type SpiderEvent = { game: Game } & (
  | { type: 'start' | 'resume' | 'help' | 'give-up' | 'save-failed' }
  /** A rewind is one `undo` whose `count` is above 1. */
  | { type: 'action'; action: Action; count: number }
  | { type: 'hint'; hint: Hint }
  | { type: 'win'; result: WinResult }
);

/** `out-of-date` means that another tab had played further, and the table has caught up with it. */
export type DispatchRefusal = Refusal | 'not-ready' | 'out-of-date';

/** The first three look at hidden cards. The last two follow on from the hint that is on show. */
export type Question = 'can-win' | 'take-back' | 'show' | 'finish' | 'next-idea' | 'plan';

export type PlaybackKind = 'solution' | 'finish' | 'plan' | 'route';
/** `speed` goes on to the next speed, and `back` is an undo. */
export type PlaybackCommand = 'pause' | 'resume' | 'step' | 'back' | 'speed';

/** What the searches are doing or have answered. It goes when the player changes the position. */
export type Advice =
  | {
      type: 'hint';
      hint: Hint;
      /** Missing if the hint has no action. */
      explanation?: Explanation;
      /** Of the whole plan. */
      stepsLeft: number;
      /** Set once the player has asked for another. */
      idea?: { number: number; count: number };
    }
  | { type: 'searching' }
  | { type: 'verdict'; verdict: Solution['verdict'] }
  /** `undos` is null when no earlier position was proved winnable. */
  | { type: 'rewound'; undos: number | null }
  | {
      type: 'playback';
      kind: PlaybackKind;
      stepsLeft: number;
      isPaused: boolean;
      speed: number;
      canGoBack: boolean;
      /** What the next step is for, given the game that this advice came with. */
      explain(game: Game): Explanation;
    }
  /** `load` means that the search's code did not load. */
  | { type: 'failed'; cause: 'load' | 'search'; request: Question | 'hint' };

export interface SessionState {
  /** Null until the store has been read. */
  game: Game | null;
  gameId: string | null;
  helped: boolean;
  /** Which day's challenge the game is, if any. */
  daily?: DailyMark;
  challenge?: SavedGame['challenge'];
  isPractice?: boolean;
  /** The records that this game's win has just set. */
  bests: readonly ('score' | 'time' | 'moves')[];
  settings: Settings;
  isClockRunning: boolean;
  advice: Advice | null;
  /** No card is hidden and a win is known, so "Finish for me" can play it. */
  canFinish: boolean;
  saveStatus: SaveStatus;
  problem: StorageProblem | null;
  /** The id of the game under way that a link, a daily deal or a position has just replaced. */
  keptGameId: string | null;
  /** A game waits to start, because the list of unfinished games is at its limit. */
  isAtGameLimit: boolean;
  /** Changes whenever the list of games or the records do. Read those with my-games.ts. */
  listVersion: number;
}

export interface SessionOptions {
  /** Null stores nothing: games, records and settings then last as long as the session. */
  storageKey: string | null;
  /** `localStorage` by default. */
  storage?: SpiderStorage;
  defaultSuits: Suits;
  defaultGame?: Game;
  /** Whether to search for a finish once no card is hidden. */
  offersFinish(): boolean;
}

/** What the session's own commands are made of. */
export interface Inside {
  table: Table;
  advice: AdviceDesk;
  emit(event: SpiderEvent): void;
  /** Only an undo can have a `count`. */
  act(action: Action, count?: number): DispatchRefusal | null;
  go(choice: Choice): Promise<void>;
  /** Adds a game that has ended to the records. */
  record(id: string): void;
  start(game: Game, isReplacement: boolean): void;
  /** Stores what has changed, and shows it. */
  commit(): void;
}

/** The one store. Commands go in, and state and events come out. Its methods need no `this`. */
export interface Session {
  getState(): SessionState;
  subscribe(listener: () => void): () => void;
  /** Events come after the state has changed, in order. A listener may give the next command. */
  listen(listener: (event: SpiderEvent) => void): () => void;

  /** Reads the store. Returns what closes the session, which may then be opened again. */
  open(timers?: Timers): () => void;
  /** Reads what another tab may have written: to that key, or with none to any. */
  refresh(key?: string | null): void;
  /** Resolves to whether everything is now stored. */
  flush(): Promise<boolean>;
  dismissProblem(): void;
  /** All that is stored, for my-games.ts and backup.ts in this folder. */
  getLibrary(): Library;

  dispatch(action: Action): DispatchRefusal | null;
  /** Deals a new game, and gives up the one on the table if that is of the same level. */
  newGame(suits?: Suits): void;
  /** Whether `newGame(suits)` would count a game as lost, so that the player must be asked. */
  wouldGiveUp(suits?: Suits): boolean;
  /** Goes to the game last played at that level, or to a new one. */
  switchLevel(suits: Suits): void;
  /** Plays a chosen deal or position, or resumes the unfinished game from that start. */
  openGame(game: Game): void;
  /** Goes back to an unfinished game of the list. */
  resumeGame(id: string): void;
  /** Starts the game that waits at the limit of unfinished games, or lets it go. */
  answerGameLimit(answer: 'start' | 'cancel'): void;
  restart(): void;
  /** Runs a command that loads on first use, once a game is on the table. It ends in `commit`. */
  run(command: (inside: Inside) => void): void;
  changeSettings(changes: Partial<Settings>): void;

  /** The clock runs from the first action, while the game is not won and the table can be seen. */
  setVisible(isVisible: boolean): void;
  elapsedMs(): number;

  /** Shows a hint. Null if there is no game yet, the position changes first, or the search fails. */
  hint(): Promise<Hint | null>;
  ask(question: Question): void;
  controlPlayback(command: PlaybackCommand): void;
  /** Cancels a search, stops a playback, or puts a hint or an answer away. */
  dismissAdvice(): void;
}
