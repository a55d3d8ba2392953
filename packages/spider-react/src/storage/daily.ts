// The results of the daily challenge, and the streak and the trophies that follow from them.
import type { Suits } from '@spider-solitaire/core';
import { addDays, datesIn, LEVELS, monthOf } from '@spider-solitaire/core/internal';
import * as v from 'valibot';
import { better } from './order';
import { figures } from './records';
import { dateSchema, ENDINGS, isUnfinished, isWin, rankOf, type Outcome } from './saved-game';

/** How one day's challenge went at one level. */
export interface DailyResult {
  /** As `YYYY-MM-DD`. */
  date: string;
  suits: Suits;
  onTime: boolean;
  outcome: Outcome;
  score: number;
  moves: number;
  timeMs: number;
}

export interface DailyMonth {
  daysWon: number;
  /** For a win on every day. It is silver if some day has only an assisted one. */
  trophy: 'gold' | 'silver' | null;
}

export interface SpiderDaily {
  /** Days in a row won on time, up to today or yesterday. */
  streak: number;
  longestStreak: number;
  /** The best win of each date and level, in the order of their dates. */
  results: DailyResult[];
  /** The dates and levels with no win: the game under way, or else the one given up. */
  attempts: DailyResult[];
  /** Each month that has a win, by its `YYYY-MM`. */
  months: Record<string, DailyMonth>;
}

export const dailyResultSchema: v.GenericSchema<DailyResult> = v.object({
  date: dateSchema,
  suits: v.picklist(LEVELS),
  onTime: v.boolean(),
  outcome: v.picklist(ENDINGS),
  ...figures,
});

/** A better game played late must not replace the one that the streak rests on, so both are kept. */
export function dailyKey({ date, suits, onTime }: DailyResult): string {
  return `${date}:${suits}:${Number(onTime)}`;
}

export function mergeDaily(a: DailyResult, b: DailyResult): DailyResult {
  return better(a, b, ({ outcome, score, timeMs }) => [rankOf(outcome), score, -timeMs]);
}

/** Each date that has a win at any level, and whether one of them was without the solver. */
function winsByDate(results: readonly DailyResult[]): Map<string, boolean> {
  const wins = new Map<string, boolean>();
  for (const { date, outcome } of results.filter(isWin)) {
    wins.set(date, wins.get(date) || outcome === 'won');
  }
  return wins;
}

/**
 * The current streak is the run of days that holds today or yesterday. It can reach past today,
 * after a journey west or once a fast clock is put right. With no such run, one may begin tomorrow.
 */
function streaksOf(
  results: readonly DailyResult[],
  today: string,
): Pick<SpiderDaily, 'streak' | 'longestStreak'> {
  const wins = winsByDate(results.filter(({ onTime }) => onTime));
  const runs: { first: string; last: string; length: number }[] = [];
  for (const date of [...wins.keys()].sort()) {
    if (runs.at(-1)?.last !== addDays(date, -1)) runs.push({ first: date, last: date, length: 0 });
    const run = runs.at(-1)!;
    run.last = date;
    // As in the records, an assisted win neither adds to a streak nor ends it.
    run.length += Number(wins.get(date));
  }
  const [yesterday, tomorrow] = [addDays(today, -1), addDays(today, 1)];
  const current = runs.find(({ first, last }) => first <= tomorrow && last >= yesterday);
  const longestStreak = runs.reduce((most, { length }) => Math.max(most, length), 0);
  return { streak: current?.length ?? 0, longestStreak };
}

function monthsOf(results: readonly DailyResult[]): Record<string, DailyMonth> {
  const days = new Map<string, boolean[]>();
  for (const [date, isUnhelped] of winsByDate(results)) {
    days.set(monthOf(date), [...(days.get(monthOf(date)) ?? []), isUnhelped]);
  }
  return Object.fromEntries(
    [...days].map(([month, wins]) => {
      const metal = wins.every(Boolean) ? 'gold' : 'silver';
      const trophy = wins.length === datesIn(month).length ? metal : null;
      return [month, { daysWon: wins.length, trophy }];
    }),
  );
}

/** Of two games of one date and level: a win, or else the one under way. */
function shownOf(a: DailyResult, b: DailyResult): DailyResult {
  const best = mergeDaily(a, b);
  if (!isWin(best)) return [a, b].find(isUnfinished) ?? best;
  return { ...best, onTime: [a, b].some((each) => each.onTime && isWin(each)) };
}

/** `games` are the stored results and the daily games under way. */
export function summariseDaily(games: readonly DailyResult[], today: string): SpiderDaily {
  const byLevel = new Map<string, DailyResult>();
  for (const game of games) {
    const key = `${game.date}:${game.suits}`;
    byLevel.set(key, shownOf(byLevel.get(key) ?? game, game));
  }
  const shown = [...byLevel.keys()].sort().map((key) => byLevel.get(key)!);
  return {
    ...streaksOf(games, today),
    results: shown.filter(isWin),
    attempts: shown.filter((game) => !isWin(game)),
    months: monthsOf(games),
  };
}
