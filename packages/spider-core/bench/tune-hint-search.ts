import { CandidateSearch, type HintTuning } from '../src/hint/candidate-search';
import type { Network } from '../src/hint/network';
import { Planner } from '../src/hint/planner';
import type { VisibleState } from '../src/hint/visible-state';
import type { Suits } from '../src/rules/card';
import { seeded } from '../src/search/numbers';
import { runToEnd } from '../src/search/task';
import { evolve } from './evolve';
import { selfPlay } from './self-play';
import { weightKnobs } from './weight-knobs';

const SEARCH_SIZE = { positions: 15_000, judged: 150 };
const LEVEL_CYCLE: readonly Suits[] = [4, 2, 4, 1, 4];
const POSITIONS = 1500;
const NO_OPTION_LOSS = 4;

/** Positions from real play with more lines than the shortlist holds, where steering matters. */
function richPositions(network: Network, tuning: HintTuning, seed: number): VisibleState[] {
  const random = seeded(seed);
  const planner = new Planner(tuning, network);
  const states: VisibleState[] = [];
  for (let game = 0; states.length < POSITIONS; game++) {
    const suits = LEVEL_CYCLE[game % LEVEL_CYCLE.length]!;
    const { turns } = selfPlay(planner, { suits, size: SEARCH_SIZE, withRivals: false }, random);
    for (const { state, candidates, played } of turns) {
      const isUndecided = Math.abs(network.logOdds(played, played.length)) < 3;
      if (candidates === SEARCH_SIZE.judged && isUndecided) states.push(state);
    }
  }
  return states;
}

/** Tunes the search's weights, in place, to find the plans that the network likes best. */
export function tuneHintSearch(
  network: Network,
  tuning: HintTuning,
  seconds: number,
  seed: number,
): void {
  const states = richPositions(network, tuning, seed);
  const owner = tuning as unknown as Record<string, number>;
  function loss(trial: number): number {
    const state = states[Math.floor(seeded(trial)() * states.length)]!;
    const candidateSearch = new CandidateSearch({ ...tuning, costShare: 0 }, network);
    return -(runToEnd(candidateSearch.candidates(state, SEARCH_SIZE))[0]?.merit ?? -NO_OPTION_LOSS);
  }
  const knobs = [...weightKnobs(tuning.weights), { owner, name: 'unfilled', spread: 2 }];
  evolve({ knobs, loss, rate: 0.05, seconds, seed });
}
