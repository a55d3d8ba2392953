import type { Action, Move, Step } from './action';
import type { Game } from './game';
import { historyLength, MAX_STEPS } from './history';
import { COLUMNS, isWon, runLength, type Column, type Table } from './table';

/** Why an action is not allowed. Later releases may add codes. */
export type Refusal =
  | 'malformed'
  | 'game-won'
  | 'same-column'
  | 'too-few-cards'
  | 'face-down'
  | 'broken-run'
  | 'wrong-rank'
  | 'stock-empty'
  | 'empty-column'
  | 'nothing-to-undo'
  | 'nothing-to-redo'
  | 'history-full';

function isColumn(value: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < COLUMNS;
}

/** Why the last `count` cards of a column cannot be picked up. */
export function whyNotLift(column: Column, count: number): Refusal | null {
  if (count > column.cards.length) return 'too-few-cards';
  if (count > column.cards.length - column.down) return 'face-down';
  return count > runLength(column) ? 'broken-run' : null;
}

function whyNotMove({ columns }: Table, { from, to, count }: Move): Refusal | null {
  if (!isColumn(from) || !isColumn(to) || !Number.isInteger(count) || count < 1) return 'malformed';
  if (from === to) return 'same-column';
  const source = columns[from]!;
  const refusal = whyNotLift(source, count);
  if (refusal) return refusal;
  const parent = columns[to]!.cards.at(-1);
  return !parent || parent.rank === source.cards.at(-count)!.rank + 1 ? null : 'wrong-rank';
}

function whyNotDeal({ columns, stock }: Table): Refusal | null {
  if (stock.length === 0) return 'stock-empty';
  const sizes = columns.map(({ cards }) => cards.length);
  // With fewer cards than columns the gaps cannot be filled, and the player must not be locked out.
  const canBeFilled = sizes.reduce((sum, size) => sum + size) >= COLUMNS;
  return canBeFilled && sizes.includes(0) ? 'empty-column' : null;
}

export function whyNotStep(table: Table, step: Step): Refusal | null {
  return step.type === 'deal' ? whyNotDeal(table) : whyNotMove(table, step);
}

/** Why `reduce` would refuse the action, or null if it is allowed. */
export function whyNot(game: Game, action: Action): Refusal | null {
  if (isWon(game.table)) return 'game-won';
  // Plain JavaScript can pass anything here.
  switch ((action as Action | null | undefined)?.type) {
    case 'undo':
      return game.cursor > 0 ? null : 'nothing-to-undo';
    case 'redo':
      return game.cursor < historyLength(game.history) ? null : 'nothing-to-redo';
    case 'move':
    case 'deal':
      return game.cursor < MAX_STEPS ? whyNotStep(game.table, action as Step) : 'history-full';
    default:
      return 'malformed';
  }
}
