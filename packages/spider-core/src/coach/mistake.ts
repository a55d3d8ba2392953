// Whether one step was a mistake, and what would have been better.
import { isHinted } from '../hint/hint';
import { seesAll, visibleStateOf, type VisibleState } from '../hint/visible-state';
import { withPlanner } from '../hint/with-planner';
import type { Game } from '../rules/game';
import { editableCopy, playStep } from '../rules/steps';
import { gameAt } from '../rules/timeline';
import { DEAL, stepOf } from '../search/codes';
import { shorten } from '../search/shorten';
import type { Task } from '../search/task';
import { LEAST_CHANCE } from './calibration';
import { expectedChance, FUTURE_BUDGET, type Futures } from './futures';
import { chanceFrom, outlookAfter, type Outlook } from './outlook';
import { reasonFor } from './reason';
import { lineOf } from './stretches';
import type { Mistake } from './types';
import { CHANCE_BUDGET } from './win-chance';

/** A smaller loss is too often an error of the estimate. */
export const LEAST_LOSS = 0.1;
/** A short line teaches more, so it is shown if it keeps this share of what the best would. */
const KEPT_SHARE = 0.8;
const CLOSE_LOOK: Futures = { dealRounds: 3, budget: FUTURE_BUDGET };

/** One step of a game. */
export interface Decision {
  step: number;
  /** The step after the next new cards, or the game's last. */
  end: number;
  before: Outlook;
  /** The chance after it. Missing if it shows new cards, which it must not be judged by. */
  after?: number;
}

/** The shortest line that keeps the chance at `enough`, or else the best one. */
function* shortGoodLine(
  state: VisibleState,
  best: Outlook,
  enough: number,
): Task<readonly number[]> {
  const line = yield* withPlanner(function* ({ candidateSearch }) {
    const { board, search } = candidateSearch;
    board.piles.clear(candidateSearch.costs);
    const [shortest] = (yield* candidateSearch.candidates(state, CHANCE_BUDGET))
      .filter(({ logOdds }) => chanceFrom(state, logOdds) >= enough)
      .sort((a, b) => search.tree.depth(a.node) - search.tree.depth(b.node));
    return shortest ? candidateSearch.stepsOf(shortest) : best.line;
  });
  return yield* shorten(state.layout, line);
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

/** The mistake that a decision was, if it lost at least `least` and the hint would not have made it. */
export function* mistakeIn(game: Game, decision: Decision, least: number): Task<Mistake | null> {
  const { step, end, before, after } = decision;
  if (before.chance - (after ?? 0) < least) return null;
  const then = gameAt(game, step);
  const state = visibleStateOf(game.suits, then.table);
  const played = lineOf(game, { start: step, end });
  if (played[0] === before.line[0]) return null;
  // The network never learned from a deal made too soon, and thinks too well of one.
  if (after === undefined && played[0] !== DEAL) {
    const { chance } = yield* outlookAfter(state, played, CHANCE_BUDGET);
    if (before.chance - chance < least / 2) return null;
  }

  const kept = after ?? (yield* expectedChance(state, played, CLOSE_LOOK));
  const fall = before.chance - kept;
  const line = yield* shortGoodLine(state, before, kept + Math.min(fall, KEPT_SHARE * fall));
  if (line.length === 0 || line[0] === played[0]) return null;
  const better = seesAll(state) ? upToFirstRun(then, line) : line;
  // Where new cards show, both lines meet the same made-up ones.
  const loss =
    after === undefined
      ? Math.min(
          (yield* expectedChance(state, better, CLOSE_LOOK)) - kept,
          before.chance - LEAST_CHANCE,
        )
      : fall;
  if (loss < least || (yield* isHinted(game, step))) return null;
  const lines = { better: better.map(stepOf), played: played.map(stepOf) };
  return { step, loss, ...lines, ...reasonFor(then.table, lines, after === 0) };
}
