import type { Action, Move } from '#core/rules/action';
import type { Game } from '#core/rules/game';
import { reduce } from '#core/rules/reduce';
import { hasSameFields } from './same-fields';

/** Works a move out ahead of time. If it is then made, `reduce` gives that very game. */
export interface Foresight {
  foresee(game: Game, move: Move): Game;
  reduce(game: Game, action: Action): Game;
}

export function createForesight(): Foresight {
  let seen: { game: Game; move: Move; next: Game } | undefined;
  return {
    foresee: (game, move) => (seen = { game, move, next: reduce(game, move) }).next,
    // Plain JavaScript can pass anything as an action.
    reduce: (game, action) =>
      seen?.game === game && hasSameFields({ ...action }, seen.move)
        ? seen.next
        : reduce(game, action),
  };
}
