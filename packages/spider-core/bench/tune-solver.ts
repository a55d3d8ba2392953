import { newGame } from '../src/rules/new-game';
import { fullLayout, type Layout } from '../src/search/board';
import { seeded } from '../src/search/numbers';
import { runToEnd } from '../src/search/task';
import type { SolverTuning } from '../src/solve/beam';
import { Meter } from '../src/solve/budget';
import { decide } from '../src/solve/decide';
import { TUNED } from '../src/solve/tuned';
import { STUBBORN } from '../src/solve/tuned-stubborn';
import { casualPositions } from './casual-player';
import { tuningDeal } from './deal-ranges';
import { evolve, type Knob } from './evolve';
import { weightKnobs } from './weight-knobs';
import { writeSource } from './write-source';

const MAX_NODES = 1_000_000;
/** Below this much work nobody waits, so saving more is worth little. */
const UNNOTICED_NODES = 30_000;
/** A win this many actions longer is as bad as one that takes e times the work. */
const ACTIONS_PER_LOSS = 100;
const UNSOLVED_LOSS = Math.log(2 * MAX_NODES) + 220 / ACTIONS_PER_LOSS;
const HARD_POSITIONS = 200;
const HARD_MAX_NODES = 600_000;

function knobsOf({ early, late, effort }: SolverTuning): Knob[] {
  const owner = effort as unknown as Record<string, number>;
  const counts = ['tidy', 'finish', 'fill', 'fillRoots', 'trials', 'trial'];
  return [
    ...weightKnobs(early),
    ...weightKnobs(late),
    ...counts.map((name) => ({ owner, name, spread: 0.2, isCount: true })),
    { owner, name: 'unfilled', spread: 2 },
    { owner, name: 'landsInSuit', spread: 1.5 },
    { owner, name: 'landsInOrder', spread: 1.5 },
    { owner, name: 'landsShare', spread: 0.15 },
  ];
}

function write(command: string, file: string, name: string, tuning: SolverTuning): Promise<void> {
  return writeSource(
    `solve/${file}.ts`,
    `// Written by \`npm run tune -- ${command}\`.
    import type { SolverTuning } from './beam';

    export const ${name}: SolverTuning = ${JSON.stringify(tuning)};`,
  );
}

/** Tunes the first rounds to find short wins of fresh deals quickly. */
export async function tuneSolver(seconds: number, seed: number): Promise<void> {
  const tuning = structuredClone(TUNED);
  function loss(trial: number): number {
    const deal = tuningDeal(seeded(seed + trial)());
    const { table } = newGame({ suits: trial % 8 === 0 ? 2 : 4, deal });
    const meter = new Meter({ maxNodes: MAX_NODES });
    const win = runToEnd(meter.run(decide(fullLayout(table), tuning)));
    if (!Array.isArray(win)) return UNSOLVED_LOSS;
    return Math.log(meter.nodes + UNNOTICED_NODES) + win.length / ACTIONS_PER_LOSS;
  }
  evolve({ knobs: knobsOf(tuning), loss, rate: 0.025, seconds, seed });
  await write('solver', 'tuned', 'TUNED', tuning);
}

/** Tunes the later rounds to find any win in a casual player's positions. */
export async function tuneStubborn(seconds: number, seed: number): Promise<void> {
  const tuning = structuredClone(STUBBORN);
  function workToWin(layout: Layout): number | null {
    const meter = new Meter({ maxNodes: HARD_MAX_NODES });
    return Array.isArray(runToEnd(meter.run(decide(layout, tuning, tuning)))) ? meter.nodes : null;
  }

  const random = seeded(seed);
  const hard: Layout[] = [];
  while (hard.length < HARD_POSITIONS) {
    for (const { table } of casualPositions(4, tuningDeal(random()))) {
      const layout = fullLayout(table);
      const work = workToWin(layout);
      // The later positions of that game are harder still.
      if (work === null) break;
      if (work > 2 * UNNOTICED_NODES) hard.push(layout);
    }
  }
  const loss = (trial: number): number =>
    Math.log((workToWin(hard[trial % hard.length]!) ?? 2 * HARD_MAX_NODES) + UNNOTICED_NODES);
  evolve({ knobs: knobsOf(tuning), loss, rate: 0.04, seconds, seed });
  await write('stubborn', 'tuned-stubborn', 'STUBBORN', tuning);
}
