// Games in which several plans of each turn are tried with every rank as the next card.
import { finalistsOf, futuresOf } from '../src/hint/look-ahead';
import { chanceOf } from '../src/hint/network';
import type { Planner } from '../src/hint/planner';
import { shuffledUnseen, stateAfter, visibleStateOf } from '../src/hint/visible-state';
import type { Suits } from '../src/rules/card';
import { newGame } from '../src/rules/new-game';
import { tuningDeal } from './deal-ranges';
import { DECIDED, endOf, judge, STOP_CHANCE, survey, type Outcome } from './self-play';
import { sum } from './statistics';

const SEARCH_SIZE = { positions: 20_000, judged: 300 };
const FUTURE_SIZE = { positions: 5000, judged: 60 };
const VARIED_BEST = { margin: 1, variety: 0.3, rounds: [{ finalists: 3, ...FUTURE_SIZE }] };
/** How much a plan's first judgement still counts in choosing the one to play. */
const TRUST = 0.3;
/** Without some poor plans, the network would forget why they are poor. */
const RANDOM_PLANS = 2;

export interface TriedPlan {
  active: Int32Array;
  /** There are none in a position that is as good as decided. */
  futures: { weight: number; next: Outcome }[];
}

export interface LookAheadGame {
  /** A turn's first plan is the one that the network rates best. */
  turns: { plans: TriedPlan[]; played: number }[];
  reward: number;
}

export function lookAheadGame(planner: Planner, suits: Suits, random: () => number): LookAheadGame {
  const { candidateSearch } = planner;
  const { board } = candidateSearch;

  const turns: LookAheadGame['turns'] = [];
  let state = visibleStateOf(suits, newGame({ suits, deal: tuningDeal(random()) }).table);
  for (;;) {
    const candidates = survey(planner, state, SEARCH_SIZE);
    if (typeof candidates === 'number') return { turns, reward: candidates };
    const best = candidates[0]!;
    const isDecided = Math.abs(best.logOdds) > DECIDED;
    const picks = new Set([best]);
    if (!isDecided) {
      for (const { candidate } of finalistsOf(candidateSearch, candidates, VARIED_BEST))
        picks.add(candidate);
      for (let count = 0; count < RANDOM_PLANS; count++) {
        picks.add(candidates[Math.floor(random() ** 2 * candidates.length)]!);
      }
    }
    const ends = [...picks].map((pick) => ({ ...endOf(candidateSearch, pick), merit: pick.merit }));
    const rounds = isDecided ? 0 : best.deals ? 2 : 1;
    const madeUp = Array.from({ length: rounds }, () => futuresOf(state, random)).flat();

    const plans = ends.map(({ active, planEnd }) => ({
      active,
      futures: madeUp.map(({ draws, weight }) => ({
        weight: weight / rounds,
        ...judge(planner, stateAfter(board, state, planEnd, draws), FUTURE_SIZE),
      })),
    }));
    const scores = plans.map(
      ({ futures }, plan) =>
        sum(futures.map(({ weight, chance }) => weight * chance)) +
        TRUST * chanceOf(ends[plan]!.merit),
    );
    const played = scores.indexOf(Math.max(...scores));
    turns.push({ plans, played });
    if (isDecided && random() < STOP_CHANCE) return { turns, reward: chanceOf(best.logOdds) };
    state = stateAfter(board, state, ends[played]!.planEnd, shuffledUnseen(state, random));
  }
}
