import type { Controller } from '../control/controller';
import { wholeRun } from '../control/interface-state';
import type { TableElements } from '../table/geometry';
import { runCursorKey } from './cursor-keys';
import { listen } from './listen';
import { runShortcut } from './shortcuts';

/** Listens inside the game only, so the host keeps its keys. Returns what stops listening. */
export function listenToKeys({ frame, field }: TableElements, controller: Controller): () => void {
  const { ui } = controller;
  // Any input ends the celebration.
  const skipCelebration = (): void => {
    if (ui.getState().celebrating) controller.openDialog({ name: 'won' });
  };

  return listen(frame, {
    keydown(event) {
      if (ui.getState().celebrating) {
        if (event.key === ' ' || event.key === 'Enter') event.preventDefault();
        if (!event.repeat) skipCelebration();
        return;
      }
      if (event.target === field) runCursorKey(event, controller);
      runShortcut(event, controller);
    },
    // The cursor shows to those who arrive by Tab, not to those who click.
    keyup({ key, target }) {
      const { game, cursor } = ui.getState();
      if (key === 'Tab' && target === field && game)
        ui.set({ cursor: cursor ?? wholeRun(game, 0) });
    },
    pointerdown({ target }) {
      if (!(target as Element).closest('button')) skipCelebration();
    },
    // A press on a button or on the felt leaves focus on the table, so that Space still deals.
    mousedown(event) {
      if (ui.getState().dialog) return;
      event.preventDefault();
      field.focus({ preventScroll: true });
    },
  });
}
