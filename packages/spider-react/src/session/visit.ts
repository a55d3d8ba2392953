// Opening a game that was chosen by its cards. None of it is in the first load.
import { status, type Game } from '@spider-solitaire/core';
import { haveSameStart } from '@spider-solitaire/core/internal';
import type { Inside, Session } from './types';

/**
 * Calls `onOpened` once the game is on the table, and never if the player goes elsewhere first. A
 * site's own store can take a while to find an earlier try, and the limit of games can hold it up.
 */
export function visit(session: Session, chosen: Game, onOpened: (inside: Inside) => void): void {
  function check(inside: Inside): void {
    const { game, isPractice } = inside.table.saved!;
    const isSpent = isPractice || (status(game) === 'won' && game !== chosen);
    if (isSpent || !haveSameStart(game, chosen)) return;
    // The events of its arrival go first, since they close any dialog.
    inside.commit();
    onOpened(inside);
  }

  session.openGame(chosen);
  session.run((inside) => {
    if (!session.getState().isAtGameLimit) return check(inside);
    const stop = session.subscribe(() => {
      if (session.getState().isAtGameLimit) return;
      stop();
      session.run(check);
    });
  });
}
