import type { Weights } from '../search/costs';

/** How the beam spends its work. Counts of positions are for a beam of width 1. */
export interface Effort {
  /** Positions searched to improve the table before a deal, and after the last deal. */
  tidy: number;
  finish: number;
  /** Positions searched to get ready for a deal, and from how many of the best tidy ones. */
  fill: number;
  fillRoots: number;
  /** What an empty column costs in that search. */
  unfilled: number;
  /** What it costs when a dealt card lands on its own suit's next rank, and on any next rank. */
  landsInSuit: number;
  landsInOrder: number;
  /** How much of the usual cost of a break counts for a dealt card. */
  landsShare: number;
  /** How many ways to deal are tried out for each place in the beam, and with how many positions. */
  trials: number;
  trial: number;
}

export interface SolverTuning {
  /** The weights with five deals left and with none. Those between are blended. */
  early: Weights;
  late: Weights;
  effort: Effort;
}
