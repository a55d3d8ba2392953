import { hintTask } from '../hint/hint';
import type { SearchBudget, SearchSize } from '../hint/search-budget';
import { seesAll, visibleStateOf, type VisibleState } from '../hint/visible-state';
import { withPlanner } from '../hint/with-planner';
import type { Game } from '../rules/game';
import { stepAt } from '../rules/history';
import { editableCopy, playStep } from '../rules/steps';
import { gameAt } from '../rules/timeline';
import { stepCode, stepOf } from '../search/codes';
import { shorten } from '../search/shorten';
import type { Task } from '../search/task';
import { expectedChance, FUTURE_BUDGET, type Foresight } from './foresight';
import { chanceFrom, outlookAfter, outlookAt } from './outlook';
import { reasonFor } from './reason';
import { lineOf, stateAt, type Stretch } from './stretches';
import type { Mistake } from './types';
import { CHANCE_BUDGET } from './win-chance';

/** A smaller loss is too often an error of the estimate. */
export const LEAST_LOSS = 0.1;
/** A line this much longer must gain twice as much, since a short one teaches more. */
const LONG_LINE = 20;
/** Nobody could be blamed for missing a longer line, or learn from it. */
const LONGEST_LINE = 14;
const LINE_SEARCH: SearchSize = { positions: 12_000, judged: 2000 };
/** The mistake is put at the last step from which this much of the loss could still be avoided. */
const AVOIDABLE_SHARE = 0.8;
const MOST_HINTS_FOLLOWED = 40;
const CLOSE_LOOK: Foresight = { dealRounds: 3, budget: FUTURE_BUDGET };
const PROBE_BUDGET: SearchBudget = { ...CHANCE_BUDGET, lastResort: 20_000 };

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

/** The line that gains most for its length over the chance `played`. Empty if none is short. */
function* shortGoodLine(state: VisibleState, played: number): Task<readonly number[]> {
  const line = yield* withPlanner(function* ({ candidateSearch }) {
    const { board, search } = candidateSearch;
    board.piles.clear(candidateSearch.costs);
    const candidates = yield* candidateSearch.candidates(state, LINE_SEARCH);
    if (candidates.length === 0) return null;
    const [best] = candidates
      .filter(({ node }) => search.tree.depth(node) <= LONGEST_LINE)
      .map((candidate) => {
        const gain = chanceFrom(state, candidate.logOdds) - played;
        return { candidate, worth: gain / (LONG_LINE + search.tree.depth(candidate.node)) };
      })
      .sort((a, b) => b.worth - a.worth);
    return best ? candidateSearch.stepsOf(best.candidate) : [];
  });
  return yield* shorten(state.layout, line ?? (yield* outlookAt(state, CHANCE_BUDGET)).line);
}

/** The first step from `start` on that is neither the better line's nor the hint's, with that line. */
function* parting(
  game: Game,
  { start, end }: Stretch,
  after: number,
): Task<{ step: number; better: readonly number[] } | null> {
  let better: readonly number[] = [];
  for (let step = start; step < Math.min(end, start + MOST_HINTS_FOLLOWED); step++) {
    if (better.length === 0) better = yield* shortGoodLine(stateAt(game, step), after);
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
  const parted = yield* parting(game, { start, end }, after);
  if (!parted) return null;

  const { step } = parted;
  const then = gameAt(game, step);
  const state = visibleStateOf(game.suits, then.table);
  const better = seesAll(state) ? upToFirstRun(then, parted.better) : parted.better;
  const played = lineOf(game, { start: step, end });
  const kept = yield* expectedChance(state, played, CLOSE_LOOK);
  const loss = (yield* expectedChance(state, better, CLOSE_LOOK)) - kept;
  if (loss < LEAST_LOSS) return null;

  const lines = { better: better.map(stepOf), played: played.map(stepOf) };
  const endsDead = (yield* outlookAfter(state, played, CHANCE_BUDGET)).chance === 0;
  return { step, loss, ...lines, ...reasonFor(then.table, lines, endsDead) };
}
