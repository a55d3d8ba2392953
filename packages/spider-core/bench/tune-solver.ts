import { newGame } from '../src/rules/new-game';
import { fullLayout } from '../src/search/board';
import { seeded } from '../src/search/numbers';
import { runToEnd } from '../src/search/task';
import { Meter } from '../src/solve/budget';
import { decide } from '../src/solve/decide';
import { TUNED } from '../src/solve/tuned';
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

export async function tuneSolver(seconds: number, seed: number): Promise<void> {
  const tuning = structuredClone(TUNED);
  const owner = tuning.effort as unknown as Record<string, number>;
  const counts = ['tidy', 'finish', 'fill', 'fillRoots', 'trials', 'trial'];
  const knobs: Knob[] = [
    ...weightKnobs(tuning.early),
    ...weightKnobs(tuning.late),
    ...counts.map((name) => ({ owner, name, spread: 0.2, isCount: true })),
    { owner, name: 'unfilled', spread: 2 },
    { owner, name: 'landsInSuit', spread: 1.5 },
    { owner, name: 'landsInOrder', spread: 1.5 },
    { owner, name: 'landsShare', spread: 0.15 },
  ];

  function loss(trial: number): number {
    const deal = tuningDeal(seeded(seed + trial)());
    const { table } = newGame({ suits: trial % 8 === 0 ? 2 : 4, deal });
    const meter = new Meter({ maxNodes: MAX_NODES });
    const win = runToEnd(meter.run(decide(fullLayout(table), tuning)));
    if (!Array.isArray(win)) return UNSOLVED_LOSS;
    return Math.log(meter.nodes + UNNOTICED_NODES) + win.length / ACTIONS_PER_LOSS;
  }

  evolve({ knobs, loss, rate: 0.025, seconds, seed });
  await writeSource(
    'solve/tuned.ts',
    `// Written by \`npm run tune -- solver\`.
    import type { SolverTuning } from './beam';

    export const TUNED: SolverTuning = ${JSON.stringify(tuning)};`,
  );
}
