import { futuresOf } from '../hint/look-ahead';
import type { SearchBudget } from '../hint/search-budget';
import { seesAll, type VisibleState } from '../hint/visible-state';
import type { Game } from '../rules/game';
import { DEAL } from '../search/codes';
import { seeded } from '../search/numbers';
import type { Task } from '../search/task';
import { chanceWithDraws, outlookAt } from './outlook';
import { lineOf, stateAt, type Stretch } from './stretches';

export const FUTURE_BUDGET: SearchBudget = { positions: 3000, judged: 50, lastResort: 10_000 };

/** How much work goes into looking past a line's new cards. */
export interface Futures {
  /** A round has a made-up future for each rank. A turned card gets one, and a deal this many. */
  dealRounds: number;
  /** The search in each future. */
  budget: SearchBudget;
}

/** The chance after a line, on average over the cards that it may show. */
export function* expectedChance(
  state: VisibleState,
  line: readonly number[],
  { dealRounds, budget }: Futures,
): Task<number> {
  if (seesAll(state)) return yield* chanceWithDraws(state, line, [], budget);
  // Two lines from one state meet the same futures, so their difference has little noise.
  const random = seeded(state.unseen.reduce((seed, count) => (31 * seed + count) | 0, dealRounds));
  const rounds = line.at(-1) === DEAL ? dealRounds : 1;
  let total = 0;
  for (let round = 0; round < rounds; round++) {
    for (const { draws, weight } of futuresOf(state, random)) {
      total += weight * (yield* chanceWithDraws(state, line, draws, budget));
    }
  }
  return total / rounds;
}

/** How much better than the average the cards were that showed at the end of a stretch. */
export function* luckOf(game: Game, stretch: Stretch, futures: Futures): Task<number> {
  const { chance } = yield* outlookAt(stateAt(game, stretch.end), futures.budget);
  const state = stateAt(game, stretch.start);
  return chance - (yield* expectedChance(state, lineOf(game, stretch), futures));
}
