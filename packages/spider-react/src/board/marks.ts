// What can be marked on a board: cards, moves and the stock.
import type { GameView, Step } from '@spider-solitaire/core';

/** A move is drawn as an arrow, and a deal marks the stock. A card's `index` is 0 if it was dealt first. */
export type Mark = Step | { type: 'card'; column: number; index: number };

type Columns = GameView['columns'];

/** The indexes of a column's marked cards. Those that an arrow moves are marked too. */
export function markedIn(marks: readonly Mark[], columns: Columns, column: number): number[] {
  const { length } = columns[column]!;
  const isMarked = (index: number) => (mark: Mark) =>
    mark.type === 'card'
      ? mark.column === column && mark.index === index
      : mark.type === 'move' && mark.from === column && index >= length - mark.count;
  return [...columns[column]!.keys()].filter((index) => marks.some(isMarked(index)));
}
