import type { Move, Step } from '../rules/action';
import type { Suit } from '../rules/card';

/** What the hinted action is for. Later releases may add codes. */
export type HintReason =
  | 'turns-card'
  | 'finishes-run'
  | 'empties-column'
  | 'joins-suit'
  | 'tidies'
  | 'fills-column'
  | 'wins'
  | 'deal'
  /** No action: every line was searched, and none turns a card over or finishes a run. */
  | 'dead-end'
  /** No action: the search ran out before it found such a line. */
  | 'nothing-found'
  /** No action: the game has as many steps as its history can hold. */
  | 'history-full'
  | 'won';

export interface Hint {
  /** Null when there is nothing to suggest. `reason` says why. */
  action: Move | { type: 'deal' } | null;
  reason: HintReason;
  /** How many actions it takes to get there, this one included; 0 with no action. */
  steps: number;
  /** The suit, for `joins-suit` and `finishes-run`. */
  suit?: Suit;
}

/** A hint with the whole plan that it belongs to. */
export interface Lesson {
  hint: Hint;
  /** From its start up to the first new card at most. Empty when the hint has no action. */
  plan: Step[];
  /** How many of its steps are on the table, so `plan[played]` is the hint's action. */
  played: number;
}

/** A place on the table. Index 0 is the card that was dealt first. */
export interface Place {
  column: number;
  index: number;
}

/** A step of a plan, and where it stands on the way to its goal. */
export interface Explanation extends Hint {
  /** This is step number `step`, from 1, of the `total` that lead to the goal. */
  step: number;
  total: number;
  /**
   * What to mark on the present table: the face-down card to turn, the column to empty (index 0),
   * or the highest card of the run to finish or join. Null for the other reasons.
   */
  goal: Place | null;
  /** For `tidies` and `fills-column`: whether the next thing that the plan achieves is a deal. */
  beforeDeal: boolean;
}
