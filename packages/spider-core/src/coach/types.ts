import type { Step } from '../rules/action';
import type { Face, Suit } from '../rules/card';

/**
 * A fact about a mistake's two lines. Each line is taken at its end, before any new card shows.
 * The first that holds is given. Later releases may add codes.
 */
export type MistakeReason =
  /** `played` begins by putting the King `face` in the only empty column. `better` moves no King. */
  | 'king-took-last-column'
  /** `played` begins by putting `face` in the only empty column, and that is a dead end. */
  | 'took-last-column'
  /** After `played` no card can ever be turned and no run finished. `better` does one of those. */
  | 'dead-end'
  /** `better` finishes a run of `suit`, and `played` finishes none. */
  | 'missed-run'
  /** `played` deals, while `better` turns a card over without dealing. */
  | 'dealt-early'
  /** `played` moves the King `face` into an empty column. `better` does not, and has more empty. */
  | 'king-in-empty-column'
  /** There was an empty column. `played` leaves none, and `better` leaves at least one. */
  | 'spent-empty-column'
  /** `better` ends with more empty columns than there were, and than `played` leaves. */
  | 'missed-empty-column'
  /** `played` takes `face` off the next card of its suit and leaves it out of suit. `better` does not. */
  | 'broke-run'
  /** `played` puts `face` on another suit, while `better` puts it on its own. */
  | 'off-suit'
  /** `played` leaves the free card `face` under another suit, while `better` moves it elsewhere. */
  | 'buried-card'
  /** `better` puts `face` on its own suit and `played` does not. It has more cards in suit in all. */
  | 'missed-join'
  /** Both turn a card, `better` in a column that has fewer face-down cards, so is sooner empty. */
  | 'longer-column'
  /** `better` leaves fewer face-up cards that lie on a face-up card other than the next rank up. */
  | 'less-order'
  /** Both turn a card, and `better` leaves more different ranks free for it to go on. */
  | 'fewer-places'
  /** None of those: `better` just wins more often. */
  | 'weaker';

export interface Mistake {
  /** Both lines play from `gameAt(game, step)`, and their first steps differ. */
  step: number;
  /** How much the first step of `played` lowered the chance, whatever new cards it showed. */
  loss: number;
  /** Up to a turned card or a deal; with neither in reach, up to a finished run. */
  better: Step[];
  /** What the player did, up to the next turned card or deal, or to the end of the game. */
  played: Step[];
  reason: MistakeReason;
  /** The card or the suit that the reason names. */
  face?: Face;
  suit?: Suit;
}

export interface Review {
  /** `winChance` at every step, from 0. */
  chances: { step: number; chance: number }[];
  /** The few decisions that cost most, the largest loss first. */
  mistakes: Mistake[];
  /**
   * The few turned cards and deals that mattered most, in the order of play. `step` is just after
   * one, and `change` is how much better it left the chance than such cards do on average.
   */
  luck: { step: number; change: number }[];
}

/** A review that is still being made. The chances all come first, while `reached` stays at 0. */
export interface ReviewSoFar extends Review {
  /** The decisions up to this step have been judged. */
  reached: number;
}
