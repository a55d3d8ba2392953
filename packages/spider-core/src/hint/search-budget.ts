import type { Suits } from '../rules/card';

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
  /** How far behind the best, in log-odds, a candidate may be and still be tried. */
  margin: number;
  /** What a candidate loses in that choice for each better one with the same outline. */
  variety: number;
  /** How much the first judgement still counts beside the new one. */
  trust: number;
  /** For each round: how many candidates are still tried, and the search in each future. */
  rounds: (SearchSize & { finalists: number })[];
}

/** How much work goes into one plan. It is all counted in positions, never by the clock. */
export interface SearchBudget extends SearchSize {
  /** Positions searched for a win once every card is seen, and before giving up. */
  lastResort: number;
  lookAhead?: { turn: LookAheadBudget; deal?: LookAheadBudget };
}

/**
 * The budget for a plan made `age` moves after the last turned card, finished run or deal. One hint
 * may need a plan for each move that the player has made since, so the later ones get less.
 */
export function budgetAt(age: number, suits: Suits): SearchBudget {
  if (age >= 12) return { positions: 4000, judged: 80, lastResort: 20_000 };
  if (age >= 4) return { positions: 10_000, judged: 200, lastResort: 30_000 };
  if (age >= 1) return { positions: 25_000, judged: 400, lastResort: 60_000 };
  const rounds = [
    { finalists: 7, positions: 700, judged: 10 },
    { finalists: 3, positions: 2500, judged: 30 },
  ];
  const turn = { decided: 4.5, margin: 0.5, variety: 0.05, trust: 0.2, rounds };
  // Ten new cards vary far more than one, so a deal needs more futures and leans less on them.
  const size = { positions: 700, judged: 12 };
  const dealRounds = [10, 8, 6, 4, 4, 3, 2, 2].map((finalists) => ({ finalists, ...size }));
  // With one suit, made-up deals win no more games, and they double the longest waits.
  const deal = suits === 1 ? undefined : { ...turn, trust: 1.5, rounds: dealRounds };
  return { positions: 140_000, judged: 1000, lastResort: 100_000, lookAhead: { turn, deal } };
}
