import type { Network } from '../src/hint/network';
import { Planner } from '../src/hint/planner';
import { Scout } from '../src/hint/scout';
import type { Sight } from '../src/hint/sight';
import type { HintTuning } from '../src/hint/tuning';
import type { Suits } from '../src/rules/card';
import { runToEnd } from '../src/search/task';
import { evolve } from './evolve';
import { seeded } from '../src/search/random';
import { selfPlay } from './self-play';
import { weightKnobs } from './weight-knobs';

const REACH = { positions: 15_000, judged: 150 };
const LEVEL_CYCLE: readonly Suits[] = [4, 2, 4, 1, 4];
const POSITIONS = 1500;
const NO_OPTION_LOSS = 4;

/** Positions from real play with more lines than the shortlist holds, where steering matters. */
function richPositions(network: Network, tuning: HintTuning, seed: number): Sight[] {
  const random = seeded(seed);
  const planner = new Planner(tuning, network);
  const sights: Sight[] = [];
  for (let game = 0; sights.length < POSITIONS; game++) {
    const suits = LEVEL_CYCLE[game % LEVEL_CYCLE.length]!;
    const { turns } = selfPlay(planner, { suits, reach: REACH, withRivals: false }, random);
    for (const { sight, options, played } of turns) {
      const isUndecided = Math.abs(network.logOdds(played, played.length)) < 3;
      if (options === REACH.judged && isUndecided) sights.push(sight);
    }
  }
  return sights;
}

/** Tunes the search's weights, in place, to find the plans that the network likes best. */
export function tuneHintSearch(
  network: Network,
  tuning: HintTuning,
  seconds: number,
  seed: number,
): void {
  const sights = richPositions(network, tuning, seed);
  const owner = tuning as unknown as Record<string, number>;
  function loss(trial: number): number {
    const sight = sights[Math.floor(seeded(trial)() * sights.length)]!;
    const scout = new Scout({ ...tuning, costShare: 0 }, network);
    return -(runToEnd(scout.options(sight, REACH))[0]?.merit ?? -NO_OPTION_LOSS);
  }
  const knobs = [...weightKnobs(tuning.weights), { owner, name: 'unfilled', spread: 2 }];
  evolve({ knobs, loss, rate: 0.05, seconds, seed });
}
