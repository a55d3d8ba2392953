import type { Action, Move } from '#core/rules/action';
import type { Suits } from '#core/rules/card';
import type { Game } from '#core/rules/game';
import type { Refusal } from '#core/rules/refusal';
import type { Kept } from './kept';
import type { Records } from './records';
import type { Settings } from './settings';
import type { Slot } from './slots';
import type { Readable } from './watched';

/** Where a site keeps saves and records. `localStorage` fits; so does a store that answers later. */
export interface SpiderStorage {
  getItem(key: string): string | null | Promise<string | null>;
  setItem(key: string, value: string): void | Promise<void>;
  removeItem(key: string): void | Promise<void>;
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
  /** `saveGame` text, which a server can replay with `loadGame` to check the score. */
  save: string;
}

/** Something about storage that the player should be told. */
export type Trouble =
  | { code: 'not-saving' }
  /** `cause` is the code of the ReadError. The text has been set aside. */
  | { code: 'damaged'; what: 'game' | 'records' | 'settings'; cause: string }
  | { code: 'newer-version' }
  /** Another tab had played further, and this one has caught up with it. */
  | { code: 'caught-up' };

export type Best = 'score' | 'time' | 'moves';

export interface KeeperState {
  /** Null until `open` has read the store. */
  game: Game | null;
  helped: boolean;
  /** The records that this game's win has just set. */
  bests: readonly Best[];
  settings: Settings;
  trouble: Trouble | null;
  clockRunning: boolean;
  /** Read them with `summarise`. */
  records: Records | undefined;
}

export interface KeeperOptions {
  /** Null stores nothing: games, records and settings then last as long as the keeper. */
  storageKey: string | null;
  /** `localStorage` by default. */
  storage?: SpiderStorage;
  defaultSuits: Suits;
  defaultGame?: Game;
  onWin(result: WinResult): void;
}

/** Owns the game in play, its clock, the settings and the records, and keeps them all stored. */
export interface Keeper extends Readable<KeeperState> {
  /** Reads the store and starts listening. Returns what closes it; it may then be opened again. */
  open(): () => void;

  /**
   * Plays and saves an action. It is `malformed` before the store has been read, and when another
   * tab turns out to have played further, which also raises `caught-up`.
   */
  act(action: Action): Refusal | null;
  /** The very game that `act` would make of this move. Nothing is played or saved. */
  foresee(move: Move): Game | undefined;
  /** Goes to the level's own unfinished game, or to a new one. Loses nothing. */
  switchLevel(suits: Suits): void;
  /** Replaces the game on the table, or at another level that level's own, with a new deal. */
  newGame(suits: Suits): void;
  /** Whether `newGame(suits)` would give up a game under way. */
  isUnderWay(suits: Suits): boolean;
  /** Plays a chosen deal or position, or resumes a stored game from that start. Loses nothing. */
  visit(game: Game): void;
  restart(): void;
  markHelped(): void;

  /** The clock runs from the first action, while the game is unwon and can be seen. */
  setVisible(visible: boolean): void;
  elapsedMs(): number;
  isClockRunning(): boolean;

  changeSettings(changes: Partial<Settings>): void;
  dismissTrouble(): void;

  /** For backups. Change it only inside `edit`, which reads the store first and saves after. */
  readonly kept: Kept;
  edit(edit: (current: Slot) => void): void;
}
