import type { Move } from '../rules/action';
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
