// A player's moves in a puzzle, and the verdict on them.
import type { Move } from '../rules/action';
import type { Game } from '../rules/game';
import { produce } from '../rules/immutable';
import { reduce } from '../rules/reduce';
import { stepOf } from '../search/codes';
import { runToEnd } from '../search/task';
import { progressOf, shortestLine } from './goal-search';
import { MOST_PUZZLE_MOVES, type PuzzleGoal } from './puzzle';

/** The game after a move, with any card that it turns left face down. It is only for showing. */
export function playUnseen(game: Game, move: Move): Game {
  return produce(reduce(game, move), ({ table }) => {
    for (const event of table.events.splice(game.table.events.length)) {
      if (event.kind === 'turn') table.columns[event.column]!.down++;
      else table.events.push(event);
    }
  });
}

export interface Attempt {
  /** The table to show. */
  game: Game;
  verdict: 'open' | 'solved' | 'turned-card' | 'out-of-reach';
  /** While it is open: the first move of a shortest way on. */
  next?: Move;
}

/** `moves` are legal, and the attempt was open before the last of them. */
export function attemptAt(start: Game, goal: PuzzleGoal, moves: readonly Move[]): Attempt {
  const { table } = moves.reduce(reduce, start);
  const game = moves.reduce(playUnseen, start);
  const hasRaised = (figure: PuzzleGoal): boolean =>
    progressOf(table, figure) > progressOf(start.table, figure);
  if (hasRaised(goal)) return { game, verdict: 'solved' };
  if (hasRaised('turn-card')) return { game, verdict: 'turned-card' };

  const movesLeft = MOST_PUZZLE_MOVES - moves.length;
  const search = { goal, start: start.table, table, movesLeft };
  const line = movesLeft > 0 ? runToEnd(shortestLine(search)) : 'none';
  if (line === 'none') return { game, verdict: 'out-of-reach' };
  return {
    game,
    verdict: 'open',
    next: Array.isArray(line) ? (stepOf(line[0]!) as Move) : undefined,
  };
}
