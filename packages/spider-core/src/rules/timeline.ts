// A game over time: its steps, its earlier positions, and what changed between two of them.
import type { Step } from './action';
import type { Suit } from './card';
import type { Game } from './game';
import { STEP_WIDTH, stepAt } from './history';
import { freeze } from './immutable';
import { editableCopy, takeBackStep } from './steps';
import { isWon, type Table } from './table';

/** How many steps are on the table. */
export function stepCount(game: Game): number {
  return game.cursor;
}

/** The moves and deals now on the table, oldest first. Undone ones are left out. */
export function stepsOf(game: Game): Step[] {
  const { history, cursor } = game;
  return Array.from({ length: cursor }, (_, index) => stepAt(history, index));
}

/** The steps at which the player dealt. `gameAt` gives the table just before each. */
export function dealSteps(game: Game): number[] {
  return stepsOf(game).flatMap(({ type }, step) => (type === 'deal' ? step : []));
}

function tableAt({ table, history, cursor }: Game, step: number): Table {
  const earlier = editableCopy(table);
  for (let index = cursor - 1; index >= step; index--) {
    takeBackStep(earlier, stepAt(history, index), index);
  }
  return earlier;
}

/**
 * The game as if only its first `step` steps had been played, with nothing to redo. It works on a
 * won game too. Throws a RangeError for a step outside 0 to their count.
 */
export function gameAt(game: Game, step: number): Game {
  if (!Number.isInteger(step) || step < 0 || step > game.cursor) {
    throw new RangeError(
      `step must be a whole number from 0 to ${game.cursor}, not ${String(step)}`,
    );
  }
  const history = game.history.slice(0, step * STEP_WIDTH);
  return freeze({ ...game, table: tableAt(game, step), history, cursor: step, moves: step }, true);
}

/** What that many undos give, in one jump. The same object if they cannot all be made. */
export function undoSteps(game: Game, count: number): Game {
  const cursor = game.cursor - count;
  if (count < 1 || cursor < 0 || isWon(game.table)) return game;
  return freeze({ ...game, table: tableAt(game, cursor), cursor, moves: game.moves + count }, true);
}

/** Whether two games began with the same cards in the same places, and the same number. */
export function haveSameStart(a: Game, b: Game): boolean {
  if (a.suits !== b.suits || a.deal !== b.deal) return false;
  return (
    a.deal !== null || a.start === b.start || JSON.stringify(a.start) === JSON.stringify(b.start)
  );
}

export type Change =
  | {
      type: 'step';
      step: Step;
      /** The columns in which a card turned over. */
      turned: number[];
      finished: { column: number; suit: Suit }[];
    }
  | { type: 'undo' }
  /** Any other two positions of one deal. */
  | { type: 'jump' }
  | { type: 'other-game' };

/** Whether `later` is `earlier` and one more step. */
function isOneStepOn(earlier: Game, later: Game): boolean {
  const shared = earlier.history.slice(0, earlier.cursor * STEP_WIDTH);
  return later.cursor === earlier.cursor + 1 && later.history.startsWith(shared);
}

/** What happened between two games. Motion, narration and sound all start from this. */
export function changeBetween(before: Game, after: Game): Change {
  if (!haveSameStart(before, after)) return { type: 'other-game' };
  if (isOneStepOn(after, before)) return { type: 'undo' };
  if (!isOneStepOn(before, after)) return { type: 'jump' };
  const events = after.table.events.slice(before.table.events.length);
  const columnsOf = (kind: string): number[] =>
    events.filter((event) => event.kind === kind).map(({ column }) => column);
  const runs = after.table.done.slice(before.table.done.length);
  return {
    type: 'step',
    step: stepAt(after.history, before.cursor),
    turned: columnsOf('turn'),
    finished: columnsOf('finish').map((column, run) => ({ column, suit: runs[run]![0]!.suit })),
  };
}
