import type { CSSProperties } from 'react';
import type { Hint } from '#core/hint/types';
import type { Action } from '#core/rules/action';
import type { Suits } from '#core/rules/card';
import type { Game } from '#core/rules/game';
import type { Refusal } from '#core/rules/refusal';
import type { SpiderStorage, WinResult } from '../keeping/types';
import type { Messages } from '../messages/messages';

export interface SpiderSolitaireProps {
  /** The level of the first game. Default 1. */
  defaultSuits?: Suits;
  /**
   * A game to start from. Without a `storageKey` it turns saving off; with one, a stored game from
   * the same start is resumed.
   */
  defaultGame?: Game;
  /** The prefix for what is stored. Default `spider-solitaire`; `null` stores nothing. */
  storageKey?: string | null;
  /** Where saves and records are kept. Default `localStorage`. Read once for each `storageKey`. */
  storage?: SpiderStorage;
  /** A language tag. Default: the page's `lang`. Vietnamese and English are built in. */
  locale?: string;
  /** Texts that replace the built-in ones. */
  messages?: Partial<Messages>;
  /** Light or dark, unless the player has chosen one. Default `auto`, which follows the device. */
  theme?: 'auto' | 'light' | 'dark';
  /** The site's link to a deal. "Copy link" shows only when this is given. */
  dealUrl?: (deal: { suits: Suits; deal: number }) => string;
  /** Called after each accepted action. */
  onChange?: (game: Game) => void;
  /** Called once for each win. */
  onWin?: (result: WinResult) => void;
  /** When given, the menu offers the built-in languages and reports the choice here. */
  onLocaleChange?: (locale: 'vi' | 'en') => void;
  className?: string;
  style?: CSSProperties;
}

/** What the `ref` holds. */
export interface SpiderSolitaireHandle {
  /**
   * Starts a game without asking. With a `deal` it plays that deal, or resumes it, and every other
   * game is kept. With none it replaces the level's game with a new one.
   */
  newGame(options?: { suits?: Suits; deal?: number }): void;
  /** Plays an action as if the player had. Returns why it was refused, or null. */
  dispatch(action: Action): Refusal | 'not-ready' | null;
  /** Shows a hint. Resolves to null if the position changes first. */
  hint(): Promise<Hint | null>;
  /** Null until the saved game has been read. */
  getGame(): Game | null;
  /** Gives the table the keyboard. */
  focus(): void;
}
