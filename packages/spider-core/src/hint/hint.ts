import type { Game } from '../rules/game';
import { MAX_STEPS, stepAt } from '../rules/history';
import { editableCopy, takeBackStep } from '../rules/steps';
import { isWon } from '../rules/table';
import { countOf, fromOf, stepCode, stepOf, toOf } from '../search/codes';
import { runToEnd, type Task } from '../search/task';
import { explain } from './explain';
import { Network, unpackRows } from './network';
import { Planner, type Plan } from './planner';
import { budgetAt } from './search-budget';
import { TRAINED } from './trained';
import { TUNED } from './tuned';
import type { Hint } from './types';
import { visibleStateOf, type VisibleState } from './visible-state';

/** How far back a plan that the player is still following can have begun. */
const MOST_RECENT_POSITIONS = 120;

/** A recent position at which the plan now being followed may have been made. */
interface RecentPosition {
  state: VisibleState;
  /** The same for states that are the same. */
  key: string;
  /** The player's moves from there to now. */
  since: number[];
  /** How many moves after the last turned card, finished run or deal it came. */
  age: number;
}

function keyOf({ suits, layout, unseen }: VisibleState): string {
  const columns = layout.columns.map(({ cards }) => String.fromCharCode(...cards));
  return [suits, layout.stock.length, unseen.join(''), ...columns].join('|');
}

/** The place in the history just after the last turned card, finished run or deal. */
function lastMilestone({ table, history, cursor }: Game): number {
  const event = (table.events.at(-1)?.step ?? -1) + 1;
  let place = cursor;
  while (place > event && stepAt(history, place - 1).type !== 'deal') place--;
  return place;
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
/** A task takes this while it plans, so a task that runs in between makes its own. */
let idlePlanner: Planner | undefined;

function* planAt({ state, key, age }: RecentPosition): Task<Plan> {
  const budget = budgetAt(age);
  const name = `${budget.positions}|${key}`;
  remembered ??= new Map();
  let plan = remembered.get(name);
  if (plan) return plan;

  const planner = idlePlanner ?? new Planner(TUNED, new Network(unpackRows(TRAINED)));
  idlePlanner = undefined;
  plan = yield* planner.plan(state, budget);
  idlePlanner = planner;

  if (remembered.size >= REMEMBERED_PLANS) remembered.delete(remembered.keys().next().value!);
  remembered.set(name, plan);
  yield;
  return plan;
}

/**
 * A search begun afresh at every move could change its mind and go round in circles. So the hint
 * goes on with the oldest plan that the player's moves still follow. That plan stays the oldest
 * while it is followed, never repeats a position, and ends in something that cannot be reversed.
 */
export function* hintTask(game: Game): Task<Hint> {
  if (isWon(game.table)) return { action: null, reason: 'won', steps: 0 };
  if (game.cursor >= MAX_STEPS) return { action: null, reason: 'history-full', steps: 0 };
  for (const recent of recentPositions(game)) {
    const { since } = recent;
    const plan = yield* planAt(recent);
    // Whatever follows a dead end is one too.
    if (plan === 'dead-end') return { action: null, reason: plan, steps: 0 };
    if (plan === 'nothing-found' || since.some((step, index) => step !== plan[index])) continue;
    return explain(game.table, plan.map(stepOf), since.length);
  }
  return { action: null, reason: 'nothing-found', steps: 0 };
}

/** The next step of the best plan that can be made from what the player sees. */
export function hint(game: Game): Hint {
  return runToEnd(hintTask(game));
}
