// What `useSpider` takes and returns. The built-in interface knows the game through this alone.
import type { Game, Hint, Suits } from '@spider-solitaire/core';
import type { BoardMessage } from '../board/selection';
import type { SpiderFeatures } from '../features';
import type { Messages } from '../messages/messages';
import type { SpiderEvent, TableState, WinResult } from '../session/types';
import type { SpiderSettings } from '../settings';
import type { SpiderBoardProps } from '../SpiderBoard';
import type { SpiderStorage } from '../storage/store';
import type { Commands } from './commands';
import type { GameSummary, SpiderLibrary } from './library-view';

export type { Advice, PlaybackCommand, SpiderEvent, WinResult } from '../session/types';
export type { Imported } from '../storage/backup';
export type { DailyResult, SpiderDaily } from '../storage/daily';
export type { GameResult, SpiderRecords } from '../storage/records';
export type { GameSummary, SpiderLibrary, SpiderStorage };

/** The options that `useSpider` and `SpiderSolitaire` share. */
export interface GameOptions {
  /** The level of the first game. Default 1. */
  defaultSuits?: Suits;
  /**
   * A game to start from. Without a `storageKey` it turns saving off; with one, a stored game from
   * the same start is resumed.
   */
  defaultGame?: Game;
  /** The settings that a player has until they choose. */
  defaultSettings?: Partial<SpiderSettings>;
  /** The name under which everything is stored. Default `spider-solitaire`; `null` stores nothing. */
  storageKey?: string | null;
  /** Your own store, in place of the browser's. Read once for each `storageKey`. */
  storage?: SpiderStorage;
  /** What the player can use. All are on by default. */
  features?: SpiderFeatures;
  /** Stops the clock, playback and sound, and takes no input from the player. */
  paused?: boolean;
  /** A language tag. Default: the page's `lang`. Vietnamese and English are built in. */
  locale?: string;
  /** Texts that replace the built-in ones. */
  messages?: Partial<Messages>;
  /** Called after each accepted action. */
  onChange?: (game: Game) => void;
  /** Called once for each win. */
  onWin?: (result: WinResult) => void;
  /** Called for everything that happens, whatever the input that caused it. */
  onEvent?: (event: SpiderEvent) => void;
}

export interface UseSpiderOptions extends GameOptions {
  /** Whether your component renders again each second, for `timeMs`. Default true. */
  ticks?: boolean;
}

export interface Spider extends TableState, Commands {
  /** What else there is to know of `game`. */
  summary: GameSummary | null;
  /** The clock, in steps of a second. */
  timeMs: number;
  /** The hint for this position, once asked for. */
  shownHint: Hint | null;
  /** The same, as a sentence. */
  hintText: string | null;
  library: SpiderLibrary;
  /** The id of the game under way that a chosen game has just taken the table from. */
  keptGameId: string | null;
  features: Required<SpiderFeatures>;
  /** The language that it speaks: the option, or else the page's. */
  locale: string;
  /** Shows a sentence under the cards for a few seconds, or until the position changes. */
  tell(text: string): void;
  /** Give it to the board as its `ref`, and the clock runs only while the board can be seen. */
  attach(element: HTMLElement | null): void;
  /** What was given to `attach`. */
  element: HTMLElement | null;
  /** All that the board needs: `<SpiderBoard {...spider.boardProps} />`. */
  boardProps: SpiderBoardProps & {
    ref: Spider['attach'];
    onMessage(message: BoardMessage | null): void;
  };
}
