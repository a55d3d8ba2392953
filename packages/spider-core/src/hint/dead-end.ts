import type { Game } from '../rules/game';
import { isWon } from '../rules/table';
import { Board } from '../search/board';
import { costsOf } from '../search/costs';
import { FullSearch } from '../search/full-search';
import type { Task } from '../search/task';
import { TUNED } from './tuned';
import { visibleStateOf } from './visible-state';

/** Below the least that a hint searches, so the hint finds every dead end that this does. */
const UNASKED_POSITIONS = 19_000;

/** Tries every line from the board, nearest first, until one turns a card or finishes a run. */
export function* searchForProgress(board: Board, positions: number): Task<FullSearch> {
  const cards = board.cards();
  const faceDown = board.faceDown();
  const search = new FullSearch(board, () => board.cards() < cards || board.faceDown() < faceDown);
  while (search.advance(positions)) yield;
  return search;
}

/** Whether what the player sees proves the game lost. It is cheap enough to ask after each move. */
export function* deadEndTask(game: Game): Task<boolean> {
  if (game.table.stock.length > 0 || isWon(game.table)) return false;
  const board = new Board(costsOf(TUNED.weights));
  board.load(visibleStateOf(game.suits, game.table).layout);
  return (yield* searchForProgress(board, UNASKED_POSITIONS)).outcome === 'impossible';
}
