import { HIDDEN, Network, OUTPUT_ROW, ROWS } from '../src/hint/network';
import { Planner } from '../src/hint/planner';
import type { Option } from '../src/hint/scout';
import type { HintTuning } from '../src/hint/tuning';
import { LEVELS, type Suits } from '../src/rules/card';
import { tuningDeal } from './deal-ranges';
import { Learner, type Example } from './learner';
import { seeded } from './random';
import { selfPlay } from './self-play';

const REACH = { positions: 1000, judged: 24 };
const LEVEL_CYCLE: readonly Suits[] = [4, 2, 4, 1, 4, 2, 4];
/** How far a target looks down the game, as in TD(λ). */
const LAMBDA = 0.7;
/** How often a plan other than the best is played, so that the network also learns about those. */
const EXPLORATION = 0.1;
const REMEMBERED_EXAMPLES = 200_000;
const BATCH = 256;
const REPORTS = 10;

export function untrainedNetwork(seed: number): Network {
  const random = seeded(seed);
  const weights = new Float64Array(ROWS * HIDDEN).map((_, at) =>
    at < OUTPUT_ROW * HIDDEN ? 0.1 * (random() - 0.5) : at % 2 ? 0.1 : -0.1,
  );
  return new Network(weights);
}

/** Lets the hint play against the cards, and moves each judgement towards what came after it. */
export function trainNetwork(
  network: Network,
  tuning: HintTuning,
  { seconds, seed, rate }: { seconds: number; seed: number; rate: number },
): void {
  const random = seeded(seed);
  const planner = new Planner(tuning, network);
  const learner = new Learner(network);
  const examples: Example[] = [];
  const choose = (options: Option[]): Option =>
    options[random() < EXPLORATION ? Math.floor(random() ** 2 * options.length) : 0]!;

  const start = performance.now();
  const progress = (): number => (performance.now() - start) / 1000 / seconds;
  let games = 0;
  let stored = 0;
  for (let report = 1; report <= REPORTS; report++) {
    const results: Record<Suits, number[]> = { 1: [], 2: [], 4: [] };
    while (progress() < report / REPORTS) {
      const suits = LEVEL_CYCLE[games++ % LEVEL_CYCLE.length]!;
      const { turns, reward } = selfPlay(
        planner,
        { suits, deal: tuningDeal(random()) },
        REACH,
        choose,
      );
      results[suits].push(+(reward === 1));

      let target = reward;
      for (const { active, chosen, best } of turns.reverse()) {
        examples[stored++ % REMEMBERED_EXAMPLES] = { active, target };
        target = Math.max(0, Math.min(1, best + LAMBDA * (target - chosen)));
      }
      for (let count = 0; count < BATCH; count++) {
        learner.study(examples[Math.floor(random() * examples.length)]!);
      }
      const warmUp = Math.min(1, examples.length / REMEMBERED_EXAMPLES + 0.05);
      learner.update(rate * warmUp * (1 - 0.9 * progress()));
    }
    const won = LEVELS.map((suits) => {
      const share = results[suits].reduce((sum, win) => sum + win, 0) / results[suits].length;
      return `${(100 * share).toFixed(1)}%`;
    });
    console.log(`${games} games; won at 1, 2 and 4 suits: ${won.join(', ')}`);
  }
}
