import type { Move } from '../rules/action';

/** One more card turned, column empty or run finished than at the start. */
export type PuzzleGoal = 'turn-card' | 'empty-column' | 'finish-run';

export interface Puzzle {
  /** It begins at `gameAt(game, step)`. */
  step: number;
  goal: PuzzleGoal;
  /** A shortest line to the goal. No move of it but the last turns a card. */
  solution: Move[];
}

export const MOST_PUZZLE_MOVES = 8;

/** A goal that the player missed. If one move reaches it, it is worth telling but is no puzzle. */
export type Miss = Puzzle;

export const isPuzzle = ({ solution }: Miss): boolean => solution.length > 1;
