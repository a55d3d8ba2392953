import type { Move } from './action';
import type { Game } from './game';
import { whyNot } from './refusal';
import { COLUMNS, runLength } from './table';

/** How many cards at the end of a column can move together. */
export function movableCount(game: Game, column: number): number {
  return runLength(game.table.columns[column]!);
}

/** The legal moves of the last `count` cards of a column, from the next on the right, wrapping. */
export function movesOf(game: Game, from: number, count: number): Move[] {
  const moves: Move[] = [];
  for (let offset = 1; offset < COLUMNS; offset++) {
    const move: Move = { type: 'move', from, to: (from + offset) % COLUMNS, count };
    if (!whyNot(game, move)) moves.push(move);
  }
  return moves;
}

/** Every legal move, useful or not. */
export function legalMoves(game: Game): Move[] {
  return game.table.columns.flatMap((column, from) =>
    Array.from({ length: runLength(column) }, (_, index) => movesOf(game, from, index + 1)).flat(),
  );
}

/** 0 for a pointless move, 1 for an empty column, 2 for another suit, more for the same suit. */
function merit({ table: { columns } }: Game, { from, to, count }: Move): number {
  const { cards } = columns[from]!;
  const parent = columns[to]!.cards.at(-1);
  if (!parent) return count === cards.length ? 0 : 1;
  return parent.suit === cards.at(-1)!.suit ? 2 + runLength(columns[to]!) : 2;
}

/** Where a tap sends the last `count` cards of a column, or null if they have nowhere to go. */
export function bestMove(game: Game, pick: { from: number; count: number }): Move | null {
  let best: Move | null = null;
  let bestMerit = 0;
  for (const move of movesOf(game, pick.from, pick.count)) {
    const value = merit(game, move);
    if (value > bestMerit) [best, bestMerit] = [move, value];
  }
  return best;
}

function isPlainlyUseful({ table: { columns } }: Game, { from, to, count }: Move): boolean {
  const { cards, down } = columns[from]!;
  const head = cards.at(-count)!;
  const parent = columns[to]!.cards.at(-1);
  const left = cards.length - count;
  if (!parent) return left > 0;
  const isOnParent = left > down && cards[left - 1]!.rank === head.rank + 1;
  return !isOnParent || parent.suit === head.suit;
}

/**
 * A move by which a whole run joins its suit, goes on a parent when it lies on none, or uncovers a
 * card by taking an empty column. Moving it from one parent to an equal one does not count.
 */
export function usefulMove(game: Game): Move | undefined {
  return game.table.columns
    .flatMap((column, from) => movesOf(game, from, runLength(column)))
    .find((move) => isPlainlyUseful(game, move));
}
