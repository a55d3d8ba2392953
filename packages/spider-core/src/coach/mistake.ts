import { hintTask } from '../hint/hint';
import type { SearchBudget } from '../hint/search-budget';
import { seesAll, visibleStateOf, type VisibleState } from '../hint/visible-state';
import { withPlanner } from '../hint/with-planner';
import type { Game } from '../rules/game';
import { stepAt } from '../rules/history';
import { editableCopy, playStep } from '../rules/steps';
import { gameAt } from '../rules/timeline';
import { stepCode, stepOf } from '../search/codes';
import { shorten } from '../search/shorten';
import type { Task } from '../search/task';
import { expectedChance } from './foresight';
import { outlookAfter, outlookAt } from './outlook';
import { reasonFor } from './reason';
import type { Mistake } from './types';
import { CHANCE_BUDGET } from './win-chance';

/** A smaller loss is too often an error of the estimate. */
export const LEAST_LOSS = 0.1;
/** The log-odds that a better line loses for each move, since a short one teaches more. */
const MOVE_PENALTY = 0.02;
/** The mistake is put at the last step from which this much of the loss could still be avoided. */
const AVOIDABLE_SHARE = 0.8;
const MOST_HINTS_FOLLOWED = 40;
const ROUNDS = 3;
const PROBE_BUDGET: SearchBudget = { ...CHANCE_BUDGET, lastResort: 20_000 };

/** The steps from one sight of new cards to the next, or to the end of the game. */
export interface Stretch {
  start: number;
  end: number;
}

export function stateAt(game: Game, step: number): VisibleState {
  return visibleStateOf(game.suits, gameAt(game, step).table);
}

export function lineOf(game: Game, { start, end }: Stretch): number[] {
  return Array.from({ length: end - start }, (_, index) =>
    stepCode(stepAt(game.history, start + index)),
  );
}

/** Most moves can be taken back, so the chance holds up until the one that gives it away. */
function* lastGoodStep(game: Game, { start, end }: Stretch, enough: number): Task<number> {
  while (end - start > 1) {
    const middle = (start + end) >> 1;
    const { chance } = yield* outlookAt(stateAt(game, middle), PROBE_BUDGET);
    if (chance >= enough) start = middle;
    else end = middle;
  }
  return start;
}

function* shortGoodLine(state: VisibleState): Task<readonly number[]> {
  const line = yield* withPlanner(function* ({ candidateSearch }) {
    candidateSearch.board.piles.clear(candidateSearch.costs);
    const candidates = yield* candidateSearch.candidates(state, CHANCE_BUDGET);
    const { tree } = candidateSearch.search;
    const [best] = candidates
      .map((candidate) => ({
        candidate,
        standing: candidate.merit - MOVE_PENALTY * tree.depth(candidate.node),
      }))
      .sort((a, b) => b.standing - a.standing);
    return best && candidateSearch.stepsOf(best.candidate);
  });
  return yield* shorten(state.layout, line ?? (yield* outlookAt(state, CHANCE_BUDGET)).line);
}

/** The first step from `start` on that is neither the better line's nor the hint's, with that line. */
function* parting(
  game: Game,
  { start, end }: Stretch,
): Task<{ step: number; better: readonly number[] } | null> {
  let better: readonly number[] = [];
  for (let step = start; step < Math.min(end, start + MOST_HINTS_FOLLOWED); step++) {
    if (better.length === 0) better = yield* shortGoodLine(stateAt(game, step));
    if (better.length === 0) return null;
    const played = stepCode(stepAt(game.history, step));
    if (played === better[0]) {
      better = better.slice(1);
      continue;
    }
    const { action } = yield* hintTask(gameAt(game, step));
    if (!action || stepCode(action) !== played) return { step, better };
    better = [];
  }
  return null;
}

/** A win can take a hundred moves, of which those up to the first finished run show the way. */
function upToFirstRun(game: Game, line: readonly number[]): readonly number[] {
  const table = editableCopy(game.table);
  const last = line.findIndex((step) => {
    playStep(table, stepOf(step), 0);
    return table.done.length > game.table.done.length;
  });
  return last < 0 ? line : line.slice(0, last + 1);
}

/** The mistake in a stretch that seems to take the chance from `before` to `after`, if it is one. */
export function* mistakeIn(
  game: Game,
  stretch: Stretch,
  before: number,
  after: number,
): Task<Mistake | null> {
  const { end } = stretch;
  const start = yield* lastGoodStep(game, stretch, after + AVOIDABLE_SHARE * (before - after));
  const parted = yield* parting(game, { start, end });
  if (!parted) return null;

  const { step } = parted;
  const then = gameAt(game, step);
  const state = visibleStateOf(game.suits, then.table);
  const better = seesAll(state) ? upToFirstRun(then, parted.better) : parted.better;
  const played = lineOf(game, { start: step, end });
  const kept = yield* expectedChance(state, played, ROUNDS);
  const loss = (yield* expectedChance(state, better, ROUNDS)) - kept;
  if (loss < LEAST_LOSS) return null;

  const lines = { better: better.map(stepOf), played: played.map(stepOf) };
  const endsDead = (yield* outlookAfter(state, played, CHANCE_BUDGET)).chance === 0;
  return { step, loss, ...lines, ...reasonFor(then.table, lines, endsDead) };
}
