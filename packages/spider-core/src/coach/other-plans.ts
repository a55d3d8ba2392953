import { lessonTask } from '../hint/hint';
import type { SearchSize } from '../hint/search-budget';
import { visibleStateOf, type VisibleState } from '../hint/visible-state';
import { withPlanner } from '../hint/with-planner';
import type { Planner } from '../hint/planner';
import type { Step } from '../rules/action';
import type { Game } from '../rules/game';
import { countOf, DEAL, fromOf, stepCode, stepOf } from '../search/codes';
import { shorten } from '../search/shorten';
import type { Task } from '../search/task';
import { chanceFrom, endOfLine, turningColumn } from './outlook';

const MOST_OTHERS = 2;
const SIZE: SearchSize = { positions: 30_000, judged: 500 };
/** How far behind the best a plan may be. Near 0 or 1 every chance is close, so log-odds count too. */
const CLOSE_CHANCE = 0.05;
const CLOSE_LOG_ODDS = 0.5;

/** Steps that pick up the same cards are one idea, wherever they put them. */
function isSamePick(a: number, b: number): boolean {
  return fromOf(a) === fromOf(b) && countOf(a) === countOf(b);
}

function* others(
  { candidateSearch }: Planner,
  state: VisibleState,
  hinted: readonly number[],
): Task<(readonly number[])[]> {
  const { board } = candidateSearch;
  board.piles.clear(candidateSearch.costs);
  const candidates = yield* candidateSearch.candidates(state, SIZE);
  const best = candidates[0]?.logOdds ?? 0;
  const close = candidates.filter(
    ({ logOdds }) =>
      best - logOdds <= CLOSE_LOG_ODDS &&
      chanceFrom(state, best) - chanceFrom(state, logOdds) <= CLOSE_CHANCE,
  );
  const turned = (line: readonly number[]): number => turningColumn(endOfLine(board, state, line));
  // Every way to get ready ends in the same deal, so there it is the first move that must be new.
  const isLike = (line: readonly number[], shown: readonly number[]): boolean =>
    line.at(-1) === DEAL
      ? shown.some((step) => isSamePick(step, line[0]!))
      : isSamePick(shown[0]!, line[0]!) || turned(shown) === turned(line);

  const plans = [hinted];
  for (const candidate of close) {
    const line = candidateSearch.stepsOf(candidate);
    if (plans.some((shown) => isLike(line, shown))) continue;
    const plan = yield* shorten(state.layout, line);
    if (!plans.some((shown) => isLike(plan, shown))) plans.push(plan);
    if (plans.length > MOST_OTHERS) break;
    yield;
  }
  return plans.slice(1);
}

/**
 * Up to two plans from the present position that are nearly as good as the hint's, the better
 * first. Each starts with other cards, and turns another card or gets ready to deal in another way.
 */
export function* otherPlansTask(game: Game): Task<Step[][]> {
  const { plan, played } = yield* lessonTask(game);
  if (plan.length === 0) return [];
  const state = visibleStateOf(game.suits, game.table);
  const hinted = plan.slice(played).map(stepCode);
  const plans = yield* withPlanner((planner) => others(planner, state, hinted));
  return plans.map((line) => line.map(stepOf));
}
