import type { Candidate, CandidateSearch } from '../src/hint/candidate-search';
import { chanceOf } from '../src/hint/network';
import type { Planner } from '../src/hint/planner';
import type { SearchSize } from '../src/hint/search-budget';
import {
  stateAfter,
  seesAll,
  shuffledUnseen,
  visibleStateOf,
  type PlanEnd,
  type VisibleState,
} from '../src/hint/visible-state';
import type { Suits } from '../src/rules/card';
import { newGame } from '../src/rules/new-game';
import { runToEnd } from '../src/search/task';
import { tuningDeal } from './deal-ranges';

/** The levels of the training games, in turn. */
export const LEVEL_CYCLE: readonly Suits[] = [4, 2, 1, 4, 2, 1, 4];
const WIN_POSITIONS = 20_000;
const RETRY_FACTOR = 4;
const FACE_DOWN_AT_START = 44;
/** Past these log-odds, the choice of plan hardly matters. */
export const DECIDED = 4.5;
/** How likely a training game is to stop at each such plan. A few must go on, to keep it true. */
export const STOP_CHANCE = 0.2;
/** A lost game that turned every card is worth this much, so that hopeless play stays sensible. */
const CONSOLATION = 0.05;

/** The features at the end of the best plan, or the reward if the game is over. */
export type Outcome = Int32Array | number;

export interface Turn {
  state: VisibleState;
  candidates: number;
  /** The features at the end of the plan that was played. */
  played: Int32Array;
  /** Those of a plan that was not, and where it would have led with the same new cards. */
  rival?: { active: Int32Array; next: Outcome };
}

/** The candidates, best first, or the reward if the game is over. */
export function survey(
  planner: Planner,
  state: VisibleState,
  size: SearchSize,
): Candidate[] | number {
  const { candidateSearch } = planner;
  if (seesAll(state)) return runToEnd(planner.win(state, WIN_POSITIONS)) ? 1 : CONSOLATION;
  candidateSearch.board.piles.clear(candidateSearch.costs);
  for (const positions of [size.positions, RETRY_FACTOR * size.positions]) {
    const candidates = runToEnd(candidateSearch.candidates(state, { ...size, positions }));
    if (candidates.length > 0) return candidates;
  }
  const faceDown = state.layout.columns.reduce((sum, { down }) => sum + down, 0);
  return CONSOLATION * (1 - faceDown / FACE_DOWN_AT_START) ** 3;
}

/** The end of a candidate of the last survey, and the features there. */
export function endOf(
  candidateSearch: CandidateSearch,
  candidate: Candidate,
): { planEnd: PlanEnd; active: Int32Array } {
  const { board, features } = candidateSearch;
  const planEnd = candidateSearch.endOf(candidate);
  features.describe(board);
  return { planEnd, active: features.active.slice(0, features.length) };
}

/** Where the best plan from a state leads, and the network's chance for it. */
export function judge(
  planner: Planner,
  state: VisibleState,
  size: SearchSize,
): { next: Outcome; chance: number } {
  const found = survey(planner, state, size);
  if (typeof found === 'number') return { next: found, chance: found };
  const best = found[0]!;
  return { next: endOf(planner.candidateSearch, best).active, chance: chanceOf(best.logOdds) };
}

/** Plays a game plan by plan, with small searches, and draws each new card as it is needed. */
export function selfPlay(
  planner: Planner,
  { suits, size, withRivals }: { suits: Suits; size: SearchSize; withRivals: boolean },
  random: () => number,
): { turns: Turn[]; reward: number } {
  const { candidateSearch } = planner;
  const turns: Turn[] = [];
  let state = visibleStateOf(suits, newGame({ suits, deal: tuningDeal(random()) }).table);
  for (;;) {
    const candidates = survey(planner, state, size);
    if (typeof candidates === 'number') return { turns, reward: candidates };
    const draws = shuffledUnseen(state, random);
    const best = endOf(candidateSearch, candidates[0]!);
    const turn: Turn = { state, candidates: candidates.length, played: best.active };
    turns.push(turn);

    const { logOdds } = candidates[0]!;
    const isDecided = Math.abs(logOdds) > DECIDED;
    if (withRivals && isDecided && random() < STOP_CHANCE) {
      return { turns, reward: chanceOf(logOdds) };
    }
    if (withRivals && !isDecided && candidates.length > 1) {
      const { planEnd, active } = endOf(
        candidateSearch,
        candidates[1 + Math.floor(random() ** 1.5 * (candidates.length - 1))]!,
      );
      const after = stateAfter(candidateSearch.board, state, planEnd, draws);
      turn.rival = { active, next: judge(planner, after, size).next };
    }
    state = stateAfter(candidateSearch.board, state, best.planEnd, draws);
  }
}
