import type { Game } from './game';
import { movesOf } from './moves';
import { whyNot } from './refusal';
import { isWon, runLength } from './table';

/** `stuck` means no legal move and no deal. */
export type Status = 'playing' | 'stuck' | 'won';

const STARTING_SCORE = 500;
const POINTS_FOR_A_RUN = 100;

/** 500, less one for each move, plus 100 for each finished run. */
export function score(game: Game): number {
  return STARTING_SCORE - game.moves + POINTS_FOR_A_RUN * game.table.done.length;
}

function hasMove(game: Game): boolean {
  return game.table.columns.some((column, from) => {
    for (let count = runLength(column); count > 0; count--) {
      if (movesOf(game, from, count).length > 0) return true;
    }
    return false;
  });
}

export function status(game: Game): Status {
  if (isWon(game.table)) return 'won';
  return !whyNot(game, { type: 'deal' }) || hasMove(game) ? 'playing' : 'stuck';
}
