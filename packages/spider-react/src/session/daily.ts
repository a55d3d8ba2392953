// Playing a day's challenge, and what the calendar shows of it. None of it is in the first load.
import { newGame, type Suits } from '@spider-solitaire/core';
import { allDaily, dailyCell, type DailyResult } from '../storage/daily-results';
import { dealOn, localDate } from '../storage/dates';
import type { Session } from './types';
import { visit } from './visit';

/** From the keys as `readGames` last read them. */
export function dailyResults(session: Session): DailyResult[] {
  return allDaily(session.getLibrary());
}

/** Whether the store has failed to give the results. */
export function areResultsMissing(session: Session): boolean {
  const { hasFailed, text } = dailyCell(session.getLibrary());
  return !!hasFailed && text === undefined;
}

/** Starts that day's deal, or resumes it. A game that began on its day stays on time for ever. */
export function playDaily(
  session: Session,
  date: string,
  suits: Suits,
  onOpened?: () => void,
): void {
  const chosen = newGame({ suits, deal: dealOn(date, suits) });
  const onTime = date === localDate(Date.now());
  visit(session, chosen, ({ table, commit }) => {
    if (table.saved!.daily?.date !== date) table.mark({ daily: { date, onTime } });
    commit();
    onOpened?.();
  });
}
