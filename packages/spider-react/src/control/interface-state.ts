import type { Step } from '#core/rules/action';
import type { Suits } from '#core/rules/card';
import type { Game } from '#core/rules/game';
import type { Status } from '#core/rules/status';
import { runLength } from '#core/rules/table';
import type { Phrase } from '../messages/language';

/** The last `count` cards of a column. */
export interface Pick {
  from: number;
  count: number;
}

/** All that can move from a column. */
export function wholeRun({ table }: Game, from: number): Pick {
  return { from, count: runLength(table.columns[from]!) };
}

export type Dialog =
  | { name: 'menu' }
  | { name: 'difficulty' }
  | { name: 'won' }
  | { name: 'confirm-new'; suits: Suits }
  | { name: 'confirm-restart' };

export interface Offer {
  /** The button's `data-action`. */
  action: string;
  label: Phrase;
  run(): void;
}

export interface Notice {
  text: Phrase;
  offers?: Offer[];
  /** Without offers a notice fades by itself, unless it stays. */
  stays?: boolean;
}

/** What is neither undone nor saved. */
export interface InterfaceState {
  /** The keeper's game, copied here so that it and its marks always change together. */
  game: Game | null;
  standing: Status | null;
  dialog: Dialog | null;
  notice: Notice | null;
  /** For screen readers alone. */
  narration: Phrase | null;
  hinted: Step | null;
  /** Lifted by the keyboard or by the first of two taps. */
  chosen: Pick | null;
  /** The keyboard's place; `count` is 0 in an empty column. */
  cursor: Pick | null;
  fanned: number | null;
  /** The columns too long to show every rank. */
  crowded: readonly number[];
  canFinish: boolean;
  celebrating: boolean;
}

/** What belongs to one position, and goes when it changes. */
export const ON_A_NEW_POSITION = {
  notice: null,
  hinted: null,
  chosen: null,
  fanned: null,
} satisfies Partial<InterfaceState>;

export const AT_FIRST: InterfaceState = {
  ...ON_A_NEW_POSITION,
  game: null,
  standing: null,
  dialog: null,
  narration: null,
  cursor: null,
  crowded: [],
  canFinish: false,
  celebrating: false,
};
