// The streak and the trophies, derived from the daily results.
import type { DailyResult } from './daily-results';
import { addDays, datesIn, monthOf } from './dates';

export interface Streak {
  current: number;
  longest: number;
}

export interface MonthSummary {
  daysWon: number;
  days: number;
  /** For a win on every day. It is silver if some day has only an assisted one. */
  trophy: 'gold' | 'silver' | null;
}

/** Each date that has a win at any level, and whether one of them was without the solver. */
function winsByDate(results: readonly DailyResult[]): Map<string, boolean> {
  const wins = new Map<string, boolean>();
  for (const { date, outcome } of results) {
    if (outcome !== 'lost') wins.set(date, wins.get(date) || outcome === 'won');
  }
  return wins;
}

/**
 * The current streak is the run of days that holds today or yesterday. It can reach past today,
 * after a journey west or once a fast clock is put right.
 */
export function streakOf(results: readonly DailyResult[], today: string): Streak {
  const wins = winsByDate(results.filter(({ onTime }) => onTime));
  const runs: { first: string; last: string; length: number }[] = [];
  for (const date of [...wins.keys()].sort()) {
    if (runs.at(-1)?.last !== addDays(date, -1)) runs.push({ first: date, last: date, length: 0 });
    const run = runs.at(-1)!;
    run.last = date;
    // As in the records, an assisted win neither adds to a streak nor ends it.
    run.length += Number(wins.get(date));
  }
  const current = runs.find(({ first, last }) => first <= today && last >= addDays(today, -1));
  const longest = runs.reduce((most, { length }) => Math.max(most, length), 0);
  return { current: current?.length ?? 0, longest };
}

export function monthSummary(results: readonly DailyResult[], month: string): MonthSummary {
  const wins = [...winsByDate(results.filter(({ date }) => monthOf(date) === month)).values()];
  const days = datesIn(month).length;
  const metal = wins.every(Boolean) ? 'gold' : 'silver';
  return { daysWon: wins.length, days, trophy: wins.length === days ? metal : null };
}

export function trophyCount(results: readonly DailyResult[]): number {
  const days = new Map<string, number>();
  for (const date of winsByDate(results).keys()) {
    days.set(monthOf(date), (days.get(monthOf(date)) ?? 0) + 1);
  }
  return [...days].filter(([month, won]) => won === datesIn(month).length).length;
}
