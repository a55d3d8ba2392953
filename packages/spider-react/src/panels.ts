// The names of the built-in panels. The session holds which are open, and `ui` draws them.
import type { PuzzleGoal } from '@spider-solitaire/core';

export const HOST_PANELS = [
  'menu',
  'settings',
  'games',
  'records',
  'daily',
  'review',
  'share',
  'help',
] as const;

/** The panels that a host's own button can open by name. */
export type SpiderPanel = (typeof HOST_PANELS)[number];

/** `save` is the game where the puzzle begins, and `fewest` the length of its shortest solution. */
export interface OpenPuzzle {
  save: string;
  goal: PuzzleGoal;
  fewest: number;
}

/** Any built-in panel, with what it is about. */
export type OpenPanel =
  | { name: Exclude<SpiderPanel, 'review' | 'share' | 'daily'> }
  | { name: 'difficulty' | 'open-game' | 'backup' }
  | { name: 'won' | 'challenge' | 'their-game' | 'game-limit' }
  | { name: 'confirm-new' | 'confirm-restart' | 'confirm-solver' | 'confirm-clear' }
  /** With no `id`, it is about the game on the table. */
  | { name: 'review' | 'share'; id?: string }
  /** With no `date`, the calendar opens on today. */
  | { name: 'daily'; date?: string }
  | { name: 'puzzles'; puzzles: readonly OpenPuzzle[]; first: number }
  | { name: 'coach-game'; save: string }
  | { name: 'confirm-watch'; then: OpenPanel }
  | { name: 'confirm-remove'; id: string }
  /** `cause` is the code of the error from `parseLink`. */
  | { name: 'broken-link'; cause: string };
