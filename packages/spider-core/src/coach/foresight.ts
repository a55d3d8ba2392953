import { futuresOf } from '../hint/look-ahead';
import type { SearchBudget } from '../hint/search-budget';
import { seesAll, type VisibleState } from '../hint/visible-state';
import { seeded } from '../search/numbers';
import type { Task } from '../search/task';
import { chanceWithDraws } from './outlook';

/** The search in each made-up future. */
export const FUTURE_BUDGET: SearchBudget = { positions: 3000, judged: 50, lastResort: 10_000 };

/**
 * The chance after a line, on average over the cards that it may show. Each round has a future for
 * each rank, and every line from one state meets the same futures.
 */
export function* expectedChance(
  state: VisibleState,
  line: readonly number[],
  rounds: number,
): Task<number> {
  const random = seeded(rounds);
  let total = 0;
  for (let round = 0; round < rounds; round++) {
    for (const { draws, weight } of seesAll(state)
      ? [{ draws: [], weight: 1 }]
      : futuresOf(state, random)) {
      total += weight * (yield* chanceWithDraws(state, line, draws, FUTURE_BUDGET));
    }
  }
  return total / rounds;
}
