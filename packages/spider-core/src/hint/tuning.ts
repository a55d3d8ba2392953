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
