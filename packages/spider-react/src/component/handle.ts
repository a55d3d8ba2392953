import { newGame } from '#core/rules/new-game';
import type { Controller } from '../control/controller';
import { focusTable } from '../table/focus-table';
import type { SpiderSolitaireHandle } from './props';

export function createHandle(
  controller: Controller,
  root: () => HTMLElement | null,
): SpiderSolitaireHandle {
  const { keeper } = controller;
  const getGame: SpiderSolitaireHandle['getGame'] = () => keeper.getState().game;

  /** A store that answers later may not have been read yet. */
  function whenReady(run: () => void): void {
    if (getGame()) return run();
    const unsubscribe = keeper.subscribe(() => {
      if (!getGame()) return;
      unsubscribe();
      queueMicrotask(run);
    });
  }

  return {
    getGame,
    newGame({ suits, deal } = {}) {
      // Throws now for a bad level or number, though the game may start later.
      newGame({ suits: suits ?? 1, deal: deal ?? 1 });
      whenReady(() => {
        const level = suits ?? getGame()!.suits;
        if (deal) keeper.visit(newGame({ suits: level, deal }));
        else keeper.newGame(level);
      });
    },
    dispatch: (action) => (getGame() ? controller.act(action) : 'not-ready'),
    hint: async () => (getGame() ? controller.hint() : null),
    focus: () => focusTable(root()),
  };
}
