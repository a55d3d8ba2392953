import type { HintTuning } from '../src/hint/candidate-search';
import { FEATURES } from '../src/hint/feature-map';
import { HIDDEN, Network, ROWS } from '../src/hint/network';
import { Planner } from '../src/hint/planner';
import { LEVELS, type Suits } from '../src/rules/card';
import { seeded } from '../src/search/numbers';
import { Learner } from './learner';
import { LEVEL_CYCLE, selfPlay, type Turn } from './self-play';

const SEARCH_SIZE = { positions: 3000, judged: 40 };
/** How far a target looks down the game, as in TD(λ). */
const LAMBDA = 0.5;
const GAP_WEIGHT = 8;
const REMEMBERED_GAMES = 25_000;
const GAMES_PER_BATCH = 8;
const REPORTS = 20;

/** A game's turns, last first. */
interface Memory {
  reward: number;
  turns: Pick<Turn, 'played' | 'rival'>[];
}

/**
 * Each judgement moves towards the later ones. What counts in play, though, is the difference
 * between two plans for one position. Since both met the same new cards, luck cancels out of that
 * difference, so its error can be given much more weight.
 */
function studyGame(learner: Learner, { reward, turns }: Memory): void {
  let target = reward;
  let next = reward;
  for (const { played, rival } of turns) {
    const chance = learner.chance(played);
    let gapError = 0;
    if (rival) {
      const rivalNext = learner.chance(rival.next);
      learner.study(rival.active, (rivalChance) => {
        gapError = GAP_WEIGHT * (chance - rivalChance - (next - rivalNext));
        return -gapError;
      });
    }
    learner.study(played, () => chance - target + gapError);
    target = chance + LAMBDA * (target - chance);
    next = chance;
  }
}

export function untrainedNetwork(seed: number): Network {
  const random = seeded(seed);
  const weights = new Float64Array(ROWS * HIDDEN).map((_, at) =>
    at < FEATURES * HIDDEN ? 0.1 * (random() - 0.5) : at % 2 ? 0.05 : -0.05,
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
  const memory: Memory[] = [];

  const start = performance.now();
  const progress = (): number => (performance.now() - start) / 1000 / seconds;
  let games = 0;
  for (let report = 1; report <= REPORTS; report++) {
    const results: Record<Suits, number[]> = { 1: [], 2: [], 4: [] };
    while (progress() < report / REPORTS) {
      const suits = LEVEL_CYCLE[games++ % LEVEL_CYCLE.length]!;
      const { turns, reward } = selfPlay(
        planner,
        { suits, size: SEARCH_SIZE, withRivals: true },
        random,
      );
      results[suits].push(reward);

      memory[(games - 1) % REMEMBERED_GAMES] = {
        reward,
        turns: turns.reverse().map(({ played, rival }) => ({ played, rival })),
      };
      for (let count = 0; count < GAMES_PER_BATCH; count++) {
        studyGame(learner, memory[Math.floor(random() * memory.length)]!);
      }
      const warmUp = Math.min(1, games / 1500);
      learner.update(rate * warmUp * (1 - 0.97 * progress()));
    }
    const won = LEVELS.map((suits) => {
      const share = results[suits].reduce((sum, win) => sum + win, 0) / results[suits].length;
      return `${(100 * share).toFixed(1)}%`;
    });
    console.log(`${games} games; won at 1, 2 and 4 suits: ${won.join(', ')}`);
  }
}
