/** How much work goes into listing the plans of one position. */
export interface SearchSize {
  /** Positions searched. */
  positions: number;
  /** How many of the cheapest plans the network judges. */
  judged: number;
}

/** How much work goes into looking past the next new cards. */
export interface LookAheadBudget {
  /** Past these log-odds, either way, the choice matters too little to look further. */
  decided: number;
  /** With more positions than this to choose from, its short searches would miss too much. */
  simple: number;
  /** How many candidates are tried, and how far behind the best, in log-odds, they may be. */
  finalists: number;
  margin: number;
  /** What a candidate loses in that choice for each better one that turns the same card. */
  variety: number;
  /** How much the first judgement still counts beside the new one. */
  trust: number;
  /** The search in each made-up future. */
  size: SearchSize;
}

/** How much work goes into one plan. It is all counted in positions, never by the clock. */
export interface SearchBudget extends SearchSize {
  /** Positions searched for a win once every card is seen, and before giving up. */
  lastResort: number;
  lookAhead?: LookAheadBudget;
}

/**
 * The budget for a plan made `age` moves after the last turned card, finished run or deal. One hint
 * may need a plan for each move that the player has made since, so the later ones get less.
 */
export function budgetAt(age: number): SearchBudget {
  if (age >= 12) return { positions: 4000, judged: 60, lastResort: 20_000 };
  if (age >= 4) return { positions: 12_000, judged: 200, lastResort: 30_000 };
  if (age >= 1) return { positions: 30_000, judged: 500, lastResort: 60_000 };
  const size = { positions: 1000, judged: 12 };
  const lookAhead = {
    decided: 2.5,
    simple: 3000,
    finalists: 4,
    margin: 0.2,
    variety: 0.03,
    trust: 0.3,
    size,
  };
  return { positions: 80_000, judged: 1000, lastResort: 100_000, lookAhead };
}
