import type { Weights } from '../search/costs';

export interface HintTuning {
  /** They steer the search and pick the plans that the network gets to judge. */
  weights: Weights;
  /** What an empty column costs while getting ready to deal. */
  unfilled: number;
  /** The log-odds that a plan loses for each unit of its cost, and for each move. */
  costShare: number;
  moveShare: number;
}

/** How much work goes into listing the plans of one position. */
export interface Reach {
  /** Positions searched. */
  positions: number;
  /** How many of the cheapest plans the network judges. */
  judged: number;
}
