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

/** How much work goes into looking past the next new cards. */
export interface Foresight {
  /** How many options are tried, and how far behind the best, in log-odds, they may be. */
  finalists: number;
  margin: number;
  /** What an option loses in that choice for each better one that turns the same card. */
  variety: number;
  /** How much the first judgement still counts beside the new one. */
  trust: number;
  /** The search in each made-up future. */
  reach: Reach;
}
