import { Board, type Layout } from '../search/board';
import { costsOf } from '../search/costs';
import { Deadlock } from '../search/deadlock';
import { FullSearch } from '../search/full-search';
import type { Task } from '../search/task';
import { Beam, type SolverTuning } from './beam';
import type { Metered } from './budget';

/** The steps of a win, or why there are none. */
export type Decision = number[] | 'unwinnable' | 'unknown';

/** By then both searches are as large as memory allows, so another round would only repeat. */
const ROUNDS = 22;
const ROUNDS_WITH_NO_STOCK = 10;
/** After this many rounds, any win will do, however long. */
const TIDY_ROUNDS = 3;
/** Bounds the memory of the beam. */
const WIDEST = 512;
/** The proof's work for each unit of the beam's, by deals left. With many, it rarely succeeds. */
const PROOF_SHARE = [1, 0.2, 0.02, 0.01, 0.01, 0.01];
/** Bounds the memory of a proof. */
const MOST_PROOF_POSITIONS = 500_000;

/** Weights that care less for a short win, and searches that go further between the deals. */
function stubborn({ early, late, effort }: SolverTuning): SolverTuning {
  const staleness = { staleRarer: 1.5, staleOutline: 4.5 };
  return {
    early: { ...early, ...staleness },
    late: { ...late, ...staleness, step: 2 },
    effort: { ...effort, tidy: 3000, finish: 14_000, trials: 5, trial: 400 },
  };
}

/** Most hard deals give way to a wider beam, but some need longer searches between the deals. */
function shapeOf(round: number, dealsLeft: number): { width: number; depth: number } {
  const scale = 1 << round;
  if (dealsLeft === 0) return { width: 1, depth: scale };
  const wanted = round % 2 === 1 ? Math.ceil(Math.sqrt(scale)) : scale;
  const width = Math.min(WIDEST, wanted);
  return { width, depth: Math.max(1 + round / 8, scale / width) };
}

/** Takes turns at a beam, which finds wins, and a full search, which proves losses; both grow. */
export function decide(layout: Layout, tuning: SolverTuning): Metered<Decision> {
  let beam = new Beam(tuning);
  let earlierNodes = 0;
  const board = new Board(costsOf(tuning.late));
  board.load(layout);
  const dealsLeft = board.dealsLeft();
  const proof = new FullSearch(board, (reached) => reached.isWon(), new Deadlock());

  const lastRound = (dealsLeft > 0 ? ROUNDS : ROUNDS_WITH_NO_STOCK) - 1;

  function* rounds(): Task<Decision> {
    for (let round = 0; round <= lastRound; round++) {
      if (round === TIDY_ROUNDS) {
        earlierNodes = beam.tried();
        beam = new Beam(stubborn(tuning), true);
      }
      // The stubborn searches are larger, so that beam starts narrow again.
      const beamRound = round < TIDY_ROUNDS ? round : round - TIDY_ROUNDS;
      const { width, depth } = shapeOf(beamRound, dealsLeft);
      const win = yield* beam.attempt(layout, width, depth);
      if (win) return win;

      const share = round === lastRound ? Infinity : PROOF_SHARE[dealsLeft]!;
      const work = share * (earlierNodes + beam.tried());
      while (proof.tried < work && proof.advance(MOST_PROOF_POSITIONS)) yield;
      if (proof.outcome === 'found') return proof.line();
      if (proof.outcome === 'impossible') return 'unwinnable';
    }
    return 'unknown';
  }

  return { task: rounds(), nodes: () => earlierNodes + beam.tried() + proof.tried };
}
