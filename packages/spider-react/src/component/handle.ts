import { isLevel } from '#core/rules/card';
import { newGame } from '#core/rules/new-game';
import type { Controller } from '../control/controller';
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
    newGame({ suits = getGame()?.suits ?? 1, deal } = {}) {
      if (!isLevel(suits)) throw new RangeError(`suits must be 1, 2 or 4, not ${String(suits)}`);
      const numbered = deal === undefined ? null : newGame({ suits, deal });
      whenReady(() => (numbered ? keeper.visit(numbered) : keeper.newGame(suits)));
    },
    dispatch: (action) => (getGame() ? controller.act(action) : 'not-ready'),
    hint: async () => (getGame() ? controller.hint() : null),
    focus: () =>
      root()?.querySelector<HTMLElement>('.spider-field')?.focus({ preventScroll: true }),
  };
}
