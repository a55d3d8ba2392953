import { Board } from '../search/board';
import { costsOf } from '../search/costs';
import { Exhaust } from '../search/exhaust';
import type { Layout } from '../search/layout';
import type { Task } from '../search/task';
import { Beam } from './beam';
import type { Metered } from './budget';
import type { SolverTuning } from './tuning';

/** The steps of a win, or why there are none. */
export type Decision = number[] | 'unwinnable' | 'unknown';

const ROUNDS = 24;
const WIDEST = 2048;
/** Bounds the memory of a proof. */
const MOST_PROOF_POSITIONS = 1_000_000;

/** Takes turns at a beam, which finds wins, and a full search, which proves losses; both grow. */
export function decide(layout: Layout, tuning: SolverTuning): Metered<Decision> {
  const beam = new Beam(tuning);
  const board = new Board(costsOf(tuning.late));
  board.load(layout);
  const dealsLeft = board.dealsLeft();
  const proof = new Exhaust(board, (reached) => reached.isWon());

  function* rounds(): Task<Decision> {
    for (let round = 0; round < ROUNDS; round++) {
      const scale = 1 << round;
      const width = dealsLeft === 0 ? 1 : Math.min(WIDEST, scale);
      const depth = dealsLeft === 0 ? scale : Math.sqrt(scale);
      const win = yield* beam.attempt(layout, width, depth, 'promising');
      if (win) return win;

      // With much of the stock to come, a proof is rarely within reach.
      const limit = Math.min(MOST_PROOF_POSITIONS, scale * (dealsLeft > 2 ? 100 : 4000));
      while (proof.advance(limit)) yield;
      if (proof.outcome === 'found') return proof.line();
      if (proof.outcome === 'impossible') return 'unwinnable';
    }
    return 'unknown';
  }

  return { task: rounds(), nodes: () => beam.search.tried + proof.tried };
}
