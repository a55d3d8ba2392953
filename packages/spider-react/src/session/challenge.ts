// What a friend's win does to the game on the table. None of it is in the first load.
import { formatLink, score, view, type Game, type SharedGame } from '@spider-solitaire/core';
import type { Session } from './types';
import { visit } from './visit';

/** Deals the cards of this win, or resumes them. `onNew` is not called for a challenge under way. */
export function takeOnChallenge(
  session: Session,
  { start, win, helped }: SharedGame & { win: Game },
  onNew: () => void,
): void {
  // It is written afresh, since the text that came may have had a whole message around it.
  const link = formatLink(win, { helped });
  if (!link.ok) return;
  visit(session, start, ({ table, commit }) => {
    const { game, challenge } = table.saved!;
    table.mark({ challenge: { link: link.value, score: score(win) } });
    commit();
    // A reload opens the link again, and whoever is in the middle of it needs no introduction.
    if (challenge?.link !== link.value || view(game).moves === 0) onNew();
  });
}

/** The sender's game shows the hidden cards and a way to win, as the solver would. */
export function markWatched(session: Session): void {
  session.run(({ table, emit, commit }) => {
    table.mark({ helped: true });
    emit({ type: 'help', game: table.saved!.game });
    commit();
  });
}
