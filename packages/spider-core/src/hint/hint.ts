import type { Game } from '../rules/game';
import { MAX_STEPS, stepAt } from '../rules/history';
import { reduce } from '../rules/reduce';
import { editableCopy, takeBackStep } from '../rules/steps';
import { isWon } from '../rules/table';
import { gameAt } from '../rules/timeline';
import { countOf, fromOf, stepCode, stepOf, toOf } from '../search/codes';
import { runToEnd, type Task } from '../search/task';
import { explain } from './explain';
import { lastMilestone } from './milestone';
import type { Plan } from './planner';
import { budgetAt } from './search-budget';
import type { Hint, HintReason, Lesson } from './types';
import { keyOf, visibleStateOf, type VisibleState } from './visible-state';
import { withPlanner } from './with-planner';

/** How far back a plan that the player is still following can have begun. */
const MOST_RECENT_POSITIONS = 120;

/** A recent position at which the plan now being followed may have been made. */
interface RecentPosition {
  state: VisibleState;
  key: string;
  /** The player's moves from there to now. */
  since: number[];
  /** How many moves after the last turned card, finished run or deal it came. */
  age: number;
}

/**
 * Whether the first move only parks a run that a later one takes on, though it could have gone
 * straight there. `shorten` leaves no such detour in a plan.
 */
function startsWithDetour([first, ...later]: readonly number[]): boolean {
  const parking = toOf(first!);
  const touched = new Set<number>();
  for (const move of later) {
    if (fromOf(move) === parking) {
      return countOf(move) === countOf(first!) && !touched.has(toOf(move));
    }
    if (toOf(move) === parking) break;
    touched.add(fromOf(move)).add(toOf(move));
  }
  return false;
}

/**
 * The positions since the last milestone, oldest first and the current one last. A plan has no
 * loop and no detour, so the list also starts after the last of those that the player made.
 */
function recentPositions(game: Game): RecentPosition[] {
  const milestone = lastMilestone(game);
  const table = editableCopy(game.table);
  const positions: RecentPosition[] = [];
  let since: number[] = [];
  for (let place = game.cursor; ; place--) {
    const state = visibleStateOf(game.suits, table);
    const key = keyOf(state);
    if (positions.some((later) => later.key === key)) return positions;
    positions.unshift({ state, key, since, age: place - milestone });
    if (place === milestone || positions.length === MOST_RECENT_POSITIONS) return positions;
    const step = stepAt(game.history, place - 1);
    takeBackStep(table, step, place - 1);
    since = [stepCode(step), ...since];
    if (startsWithDetour(since)) return positions;
  }
}

const REMEMBERED_PLANS = 256;

/** Saves time and never changes an answer: a plan depends on nothing but its key. */
let remembered: Map<string, Plan> | undefined;

function* planAt({ state, key, age }: RecentPosition): Task<Plan> {
  const budget = budgetAt(age, state.suits);
  const name = `${budget.positions}|${key}`;
  remembered ??= new Map();
  let plan = remembered.get(name);
  if (plan) return plan;

  plan = yield* withPlanner((planner) => planner.plan(state, budget));
  if (remembered.size >= REMEMBERED_PLANS) remembered.delete(remembered.keys().next().value!);
  remembered.set(name, plan);
  yield;
  return plan;
}

function noPlan(reason: HintReason): Lesson {
  return { hint: { action: null, reason, steps: 0 }, plan: [], played: 0 };
}

/**
 * A search begun afresh at every move could change its mind and go round in circles. So the hint
 * goes on with the oldest plan that the player's moves still follow. That plan stays the oldest
 * while it is followed, never repeats a position, and ends in something that cannot be reversed.
 */
export function* lessonTask(game: Game): Task<Lesson> {
  if (isWon(game.table)) return noPlan('won');
  if (game.cursor >= MAX_STEPS) return noPlan('history-full');
  for (const recent of recentPositions(game)) {
    const { since } = recent;
    const plan = yield* planAt(recent);
    // Whatever follows a dead end is one too.
    if (plan === 'dead-end') return noPlan(plan);
    if (plan === 'nothing-found' || since.some((step, index) => step !== plan[index])) continue;
    const steps = plan.map(stepOf);
    return { hint: explain(game.table, steps, since.length), plan: steps, played: since.length };
  }
  return noPlan('nothing-found');
}

export function* hintTask(game: Game): Task<Hint> {
  return (yield* lessonTask(game)).hint;
}

/** Whether the step that follows `gameAt(game, step)` is the one that the hint would have played. */
export function* isHinted(game: Game, step: number): Task<boolean> {
  const { action } = yield* hintTask(gameAt(game, step));
  return !!action && stepCode(action) === stepCode(stepAt(game.history, step));
}

/** The game after following hints until it is won, or they have nothing to suggest. */
export function* followHintsTask(game: Game): Task<Game> {
  for (let action; (action = (yield* hintTask(game)).action);) game = reduce(game, action);
  return game;
}

/** The next step of the best plan that can be made from what the player sees. */
export function hint(game: Game): Hint {
  return runToEnd(hintTask(game));
}
