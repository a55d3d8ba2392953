import { KING } from '../rules/card';
import { SLICE } from '../search/best-first';
import { rankOf } from '../search/codes';
import { seeded } from '../search/numbers';
import type { Task } from '../search/task';
import { NONE } from '../search/tree';
import type { Candidate, CandidateSearch } from './candidate-search';
import { chanceOf } from './network';
import type { LookAheadBudget, SearchSize } from './search-budget';
import {
  stateAfter,
  seesAll,
  shuffledUnseen,
  type PlanEnd,
  type VisibleState,
} from './visible-state';

/** A short search cannot settle these cases: all seen but no win yet, and no card turned yet. */
const OPEN_CHANCE = 0.8;
const BLOCKED_CHANCE = 0.1;

interface Finalist {
  candidate: Candidate;
  steps: number[];
  planEnd: PlanEnd;
  /** The weighted sum of its chances in the futures tried so far. */
  total: number;
}

export interface Future {
  draws: number[];
  weight: number;
}

/** The best candidates, but for each further one with the same outline the bar is higher. */
export function finalistsOf(
  candidateSearch: CandidateSearch,
  candidates: Candidate[],
  { margin, variety, rounds }: Pick<LookAheadBudget, 'margin' | 'variety' | 'rounds'>,
): Finalist[] {
  const { board, search } = candidateSearch;
  const taken = new Map<number, number>();
  return candidates
    .filter(({ merit }) => merit > candidates[0]!.merit - margin)
    .map((candidate) => {
      search.tree.goTo(candidate.node);
      const outline = board.total(board.piles.outline);
      const alike = taken.get(outline) ?? 0;
      taken.set(outline, alike + 1);
      return { candidate, standing: candidate.merit - variety * alike };
    })
    .sort((a, b) => b.standing - a.standing)
    .slice(0, rounds[0]!.finalists)
    .map(({ candidate }) => ({
      candidate,
      steps: candidateSearch.stepsOf(candidate),
      planEnd: candidateSearch.endOf(candidate),
      total: 0,
    }));
}

/** One future for each rank that can come first, weighted by how likely that rank is. */
export function futuresOf(state: VisibleState, random: () => number): Future[] {
  const futures: Future[] = [];
  for (let rank = 1; rank <= KING; rank++) {
    const draws = shuffledUnseen(state, random);
    const place = draws.findLastIndex((card) => rankOf(card) === rank);
    if (place < 0) continue;
    [draws[0], draws[place]] = [draws[place]!, draws[0]!];
    const weight = draws.filter((card) => rankOf(card) === rank).length / draws.length;
    futures.push({ draws, weight });
  }
  return futures;
}

function* chanceAt(
  candidateSearch: CandidateSearch,
  state: VisibleState,
  size: SearchSize,
): Task<number> {
  const { search } = candidateSearch;
  const [best] = yield* candidateSearch.candidates(state, size);
  if (best) return chanceOf(best.logOdds);
  if (search.cleared !== NONE) return 1;
  if (search.isExhausted()) return 0;
  return seesAll(state) ? OPEN_CHANCE : BLOCKED_CHANCE;
}

/**
 * Picks among the best candidates by looking past the cards that they turn over or deal. Each is
 * tried in the same made-up futures, drawn from the unseen cards, and the best are tried again.
 */
export function* chooseByLookAhead(
  candidateSearch: CandidateSearch,
  state: VisibleState,
  candidates: Candidate[],
  lookAhead: LookAheadBudget,
): Task<number[]> {
  const { board, search } = candidateSearch;
  const random = seeded(1);
  const chance = chanceOf(candidates[0]!.logOdds);
  const meritShare = chance * (1 - chance);
  let finalists = finalistsOf(candidateSearch, candidates, lookAhead);
  let pause = search.tried + SLICE;
  for (const [earlier, round] of lookAhead.rounds.entries()) {
    finalists = finalists.slice(0, round.finalists);
    if (finalists.length === 1) break;
    for (const { draws, weight } of futuresOf(state, random)) {
      for (const finalist of finalists) {
        const next = stateAfter(board, state, finalist.planEnd, draws);
        finalist.total += weight * (yield* chanceAt(candidateSearch, next, round));
        if (search.tried < pause) continue;
        pause = search.tried + SLICE;
        yield;
      }
    }
    const score = ({ total, candidate: { merit, logOdds } }: Finalist): number =>
      total / (earlier + 1) + meritShare * (merit - logOdds + lookAhead.trust * logOdds);
    finalists.sort((a, b) => score(b) - score(a));
  }
  return finalists[0]!.steps;
}
