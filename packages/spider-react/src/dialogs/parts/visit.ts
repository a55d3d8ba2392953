import type { Game } from '#core/rules/game';
import type { Controller } from '../../control/controller';
import { dialogText } from '../../messages/dialogs';
import { gameName } from './game-name';

/** Closes the dialog on a chosen game. It says which, since a game begun earlier is resumed. */
export function visit(controller: Controller, chosen: Game): void {
  controller.keeper.visit(chosen);
  controller.openDialog(null);
  const game = controller.keeper.getState().game!;
  const name = gameName(game);
  const text = game.moves > 0 ? dialogText('game.resumed', { game: name }) : name;
  controller.ui.set({ notice: { text } });
}
