// What the session shows and tells.
import type { Action, Game, Hint, Refusal, Step, Suits } from '@spider-solitaire/core';
import type { Solution } from '@spider-solitaire/core/solver';
import type { SpiderFeatures } from '../features';
import type { OpenPanel } from '../panels';
import type { SpiderSettings } from '../settings';
import type { Library } from '../storage/library';
import type { Best } from '../storage/records';
import type { SavedGame } from '../storage/saved-game';
import type { SaveStatus, StorageProblem } from '../storage/saver';
import type { SpiderStorage } from '../storage/store';

/** These are read once. */
export interface SessionOptions {
  /** Null stores nothing: games, records and settings then last as long as the session. */
  storageKey: string | null;
  storage?: SpiderStorage;
  defaultSuits: Suits;
  defaultGame?: Game;
}

/** These follow the host and the page. */
export interface Conditions {
  features: Required<SpiderFeatures>;
  defaultSettings: Partial<SpiderSettings>;
  isPaused: boolean;
  isInSight: boolean;
}

/** What a host sees of the state as it is. */
export interface TableState {
  /** Null until the store has been read. */
  game: Game | null;
  /** Whether the solver has looked at hidden cards for the player. */
  helped: boolean;
  /** The records that this game's win has just set. */
  bests: readonly Best[];
  isClockRunning: boolean;
  settings: SpiderSettings;
  advice: Advice | null;
  /** No card is hidden and a win is known, so `finish` can play it. */
  canFinish: boolean;
  /** The stock is empty, and no sequence of moves turns a card or finishes a run. */
  isDeadEnd: boolean;
  saveStatus: SaveStatus;
  problem: StorageProblem | null;
  /** The last is on show, and Back leads to the one before it. */
  panels: readonly OpenPanel[];
}

export interface SessionState extends TableState {
  saved: SavedGame | null;
  /** The game under way that a chosen game has just taken the table from. */
  kept: SavedGame | null;
  library: Library;
  isRead: boolean;
}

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

/** What `onEvent` receives. `game` is the game that the event is about. */
export type SpiderEvent = { game: Game } & (
  | { type: 'start' | 'resume' | 'help' | 'give-up' | 'save-failed' }
  /** A rewind is one `undo` whose `count` is above 1. */
  | { type: 'action'; action: Action; count: number }
  | { type: 'hint'; hint: Hint }
  | { type: 'win'; result: WinResult }
);

export type DispatchRefusal = Refusal | 'not-ready';

export type Verdict = Solution['verdict'];

export type PlaybackKind = 'solution' | 'finish' | 'plan';
/** `speed` goes on to the next speed, and `back` is an undo. */
export type PlaybackCommand = 'pause' | 'resume' | 'step' | 'back' | 'speed';

/** Steps that lead somewhere. `plan[played]` comes next. */
export interface Plan {
  plan: readonly Step[];
  played: number;
}

/** What the searches are doing or have answered. It goes when the player changes the position. */
export type Advice =
  | (Plan & {
      type: 'hint';
      hint: Hint;
      /** Set once the player has asked for another. */
      idea?: { number: number; count: number };
    })
  | { type: 'searching' }
  | { type: 'verdict'; verdict: Verdict }
  /** `undos` is null when no earlier position was proved winnable. */
  | { type: 'rewound'; undos: number | null }
  | (Plan & {
      type: 'playback';
      kind: PlaybackKind;
      /** It stops before `plan[end]`. */
      end: number;
      isPaused: boolean;
      speed: number;
      canGoBack: boolean;
    })
  /** `load` means that the search's code did not load. */
  | { type: 'failed'; cause: 'load' | 'search'; retry(): void };
