// What a friend's win does to the game on the table. None of it is in the first load.
import { formatLink, score, view, type Game, type SharedGame } from '@spider-solitaire/core';
import { addDays, dealOn, localDate } from '../storage/dates';
import type { DailyMark } from '../storage/saved-game';
import type { Session } from './types';
import { visit } from './visit';

/** A message may wait some days to be read. */
const DAYS_BACK = [0, 1, 2, 3, 4, 5, 6, 7];

function recentDaily(game: Game): DailyMark | undefined {
  const { suits, deal } = view(game);
  const today = localDate(Date.now());
  const date = DAYS_BACK.map((days) => addDays(today, -days)).find(
    (date) => dealOn(date, suits) === deal,
  );
  return date ? { date, onTime: date === today } : undefined;
}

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
    const { game, challenge, daily = recentDaily(start) } = table.saved!;
    table.mark({ daily, challenge: { link: link.value, score: score(win) } });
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
