import type { HintTuning } from '../src/hint/candidate-search';
import type { Network } from '../src/hint/network';
import { Planner } from '../src/hint/planner';
import { seeded } from '../src/search/numbers';
import { Learner } from './learner';
import { lookAheadGame, type LookAheadGame, type TriedPlan } from './look-ahead-games';
import { LEVEL_CYCLE } from './self-play';
import { mean, sum } from './statistics';

const PASSES = 8;
const RATE = 0.0003;
const TURNS_PER_BATCH = 64;
const WARM_UP_BATCHES = 50;
/** How far a target looks down the game, as in TD(λ). */
const LAMBDA = 0.7;
/** What counts in play is the difference between two plans for one position. */
const GAP_WEIGHT = 16;

interface Example {
  plans: TriedPlan[];
  played: number;
  /** Each plan's mean chance in its futures, and where the played one's judgement should go. */
  values: number[];
  target: number;
}

function examplesOf(learner: Learner, { turns, reward }: LookAheadGame): Example[] {
  let target = reward;
  let following = reward;
  return [...turns].reverse().map(({ plans, played }) => {
    const values = plans.map(({ futures }) =>
      futures.length === 0
        ? following
        : sum(futures.map(({ weight, next }) => weight * learner.chance(next))),
    );
    // The mean over the futures stands in for the card that came, which takes its luck out.
    target = values[played]! + LAMBDA * (target - following);
    following = learner.chance(plans[0]!.active);
    return { plans, played, values, target };
  });
}

function study(learner: Learner, { plans, played, values, target }: Example): void {
  const errors = plans.map(({ active }, plan) => learner.chance(active) - values[plan]!);
  const shared = mean(errors);
  plans.forEach(({ active }, plan) =>
    learner.study(
      active,
      (chance) => GAP_WEIGHT * (errors[plan]! - shared) + (plan === played ? chance - target : 0),
    ),
  );
}

/** Plays for some seconds with a look past each card, then fits the network to what that showed. */
export function teachLookAhead(
  network: Network,
  tuning: HintTuning,
  { seconds, seed }: { seconds: number; seed: number },
): void {
  const random = seeded(seed);
  const planner = new Planner(tuning, network);
  const games: LookAheadGame[] = [];
  for (const end = performance.now() + 1000 * seconds; performance.now() < end;) {
    games.push(lookAheadGame(planner, LEVEL_CYCLE[games.length % LEVEL_CYCLE.length]!, random));
  }

  const learner = new Learner(network);
  let studied = 0;
  for (let pass = 0; pass < PASSES; pass++) {
    const examples = games
      .flatMap((game) => examplesOf(learner, game))
      .map((example) => ({ example, place: random() }))
      .sort((a, b) => a.place - b.place);
    for (const { example } of examples) {
      study(learner, example);
      if (++studied % TURNS_PER_BATCH !== 0) continue;
      const warmUp = Math.min(1, studied / TURNS_PER_BATCH / WARM_UP_BATCHES);
      learner.update(RATE * warmUp * (1 - studied / (PASSES * examples.length)));
    }
  }
  console.log(`${games.length} games, ${studied / PASSES} turns`);
}
