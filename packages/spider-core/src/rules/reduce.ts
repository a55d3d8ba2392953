import type { Action } from './action';
import type { Game } from './game';
import { stepAt, withStep } from './history';
import { produce } from './immutable';
import { whyNot } from './refusal';
import { playStep, takeBackStep } from './steps';

/** The game after an action, or the very same object if the action is refused. */
export function reduce(game: Game, action: Action): Game {
  if (whyNot(game, action)) return game;
  return produce(game, (next) => {
    next.moves++;
    if (action.type === 'undo') {
      next.cursor--;
      takeBackStep(next.table, stepAt(next.history, next.cursor), next.cursor);
      return;
    }
    if (action.type !== 'redo') next.history = withStep(game.history, game.cursor, action);
    const step = action.type === 'redo' ? stepAt(game.history, game.cursor) : action;
    playStep(next.table, step, next.cursor++);
  });
}
