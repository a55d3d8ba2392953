import { newGame, reduce, score, status } from '@spider-solitaire/core';
import { solve } from '@spider-solitaire/core/solver';

/** Solves a one-suit deal and plays the solution. The same code runs in Node, a page and a worker. */
export function play(deal) {
  const game = newGame({ suits: 1, deal });
  const solution = solve(game, { maxNodes: 1_000_000 });
  if (solution.verdict !== 'winnable') return `Deal ${deal}: ${solution.verdict}`;
  const end = solution.actions.reduce(reduce, game);
  return `Deal ${deal}: ${status(end)} with ${score(end)} points`;
}
