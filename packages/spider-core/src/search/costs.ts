import { KING } from '../rules/card';
import { COLUMNS } from '../rules/table';
import { UNSEEN } from './codes';

/** What each feature of a position costs. A search looks at the cheapest positions first. */
export interface Weights {
  /** Each card on the table, so that a finished run pays. */
  card: number;
  /** Each face-down card; the square of their number in a column; a column that has any. */
  down: number;
  downSquared: number;
  anyDown: number;
  /** A card on the next rank of another suit, and more for each rank. */
  offSuit: number;
  offSuitRank: number;
  /** A card on one that is two or more ranks higher, and more for each rank between. */
  gap: number;
  gapSize: number;
  /** A card on one that is no higher, and more for each rank between. */
  rise: number;
  riseSize: number;
  /** For each rank of the upper card at a gap or a rise. */
  breakRank: number;
  /** The share of those costs that is paid for lying on a face-down card whose face is known. */
  hiddenShare: number;
  /** The square root of a column's breaks; each break over face-down cards. */
  breaksRoot: number;
  breakOverDown: number;
  /** The square of a same-suit run's length. */
  runSquared: number;
  /** A King on any other card; an Ace at a column's end. */
  buriedKing: number;
  endAce: number;
  /** A column that starts with a King; for each rank of its first card. */
  baseKing: number;
  baseRank: number;
  /** The first empty column, the second, and each further one. */
  firstEmpty: number;
  secondEmpty: number;
  laterEmpty: number;
  /** Each move of the line. */
  step: number;
  /**
   * Each doubling of how often the search has already made the two columns that a move makes: the
   * rarer one, and the commoner. This steers it away from remixing the same few shuffles.
   */
  staleRarer: number;
  staleCommoner: number;
  /** Each doubling of how many positions the search has already met with the same outline. */
  staleOutline: number;
}

/** Costs are whole numbers, in this many parts of a weight, so a bucket queue can sort them. */
export const COST_UNIT = 16;
/** What a gap or a rise adds to a column's breaks. A change of suit alone adds 1. */
export const FULL_BREAK = 3;
export const MAX_BREAKS = 63;

/** The weights as look-up tables. */
export interface Costs {
  /** By `16 * lower rank + upper rank`, where the lower rank of a column's first card is 0. */
  joint: Int32Array;
  hiddenJoint: Int32Array;
  run: Int32Array;
  down: Int32Array;
  breaks: Int32Array;
  breaksOverDown: Int32Array;
  empties: Int32Array;
  endAce: number;
  step: number;
  staleRarer: number;
  staleCommoner: number;
  staleOutline: number;
}

function table(length: number, weightAt: (index: number) => number): Int32Array {
  const costs = new Int32Array(length);
  for (let index = 0; index < length; index++) {
    costs[index] = Math.round(weightAt(index) * COST_UNIT);
  }
  return costs;
}

function jointWeight(w: Weights, lower: number, upper: number): number {
  if (lower === UNSEEN || upper === UNSEEN) return 0;
  if (lower === 0) return w.baseRank * upper + (upper === KING ? w.baseKing : 0);
  const drop = lower - upper;
  if (drop === 1) return w.offSuit + w.offSuitRank * upper;
  const size = drop > 1 ? w.gap + w.gapSize * drop : w.rise - w.riseSize * drop;
  return size + w.breakRank * upper;
}

export function costsOf(w: Weights): Costs {
  const joints = (share: number): Int32Array =>
    table(256, (index) => {
      const lower = index >> 4;
      const upper = index & 15;
      return share * jointWeight(w, lower, upper) + (lower && upper === KING ? w.buriedKing : 0);
    });
  const breaksRoot = (breaks: number): number => w.breaksRoot * Math.sqrt(breaks / FULL_BREAK);
  return {
    joint: joints(1),
    hiddenJoint: joints(w.hiddenShare),
    run: table(KING + 1, (length) => length * (w.card + w.runSquared * length)),
    down: table(6, (down) => down && w.anyDown + down * (w.card + w.down + w.downSquared * down)),
    breaks: table(MAX_BREAKS + 1, breaksRoot),
    breaksOverDown: table(
      MAX_BREAKS + 1,
      (breaks) => breaksRoot(breaks) + (w.breakOverDown * breaks) / FULL_BREAK,
    ),
    empties: table(COLUMNS + 1, (count) =>
      count < 2 ? count * w.firstEmpty : w.firstEmpty + w.secondEmpty + (count - 2) * w.laterEmpty,
    ),
    endAce: Math.round(w.endAce * COST_UNIT),
    staleRarer: Math.round(w.staleRarer * COST_UNIT),
    staleCommoner: Math.round(w.staleCommoner * COST_UNIT),
    staleOutline: Math.round(w.staleOutline * COST_UNIT),
    step: Math.max(1, Math.round(w.step * COST_UNIT)),
  };
}
