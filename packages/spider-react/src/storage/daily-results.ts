// The best result of each day's challenge at each level. A merge keeps the better of two, so a
// second tab or a repeated import changes nothing.
import type { Suits } from '@spider-solitaire/core';
import { LEVELS } from '@spider-solitaire/core/internal';
import * as v from 'valibot';
import { dealOn, isDate, localDate } from './dates';
import { count, readVersioned, writeVersioned, type Format } from './format';
import type { ListEntry } from './game-list';
import type { Library } from './library';
import { OUTCOMES, type DailyMark } from './saved-game';
import type { Cell } from './store';

export interface DailyResult extends DailyMark {
  suits: Suits;
  outcome: 'lost' | 'helped' | 'won';
  score: number;
  moves: number;
  timeMs: number;
}

const rowSchema = v.pipe(
  v.tuple([
    v.pipe(v.string(), v.check(isDate)),
    v.picklist(LEVELS),
    v.picklist([0, 1]),
    v.picklist(['lost', 'helped', 'won']),
    v.pipe(v.number(), v.safeInteger()),
    count,
    count,
  ]),
  v.transform(([date, suits, onTime, outcome, score, moves, timeMs]): DailyResult => {
    return { date, suits, onTime: !!onTime, outcome, score, moves, timeMs };
  }),
);

export const dailyRowsSchema = v.array(rowSchema);

/** As plain data, in the form that `dailyRowsSchema` reads. */
export function dailyRows(results: readonly DailyResult[]): unknown[] {
  return results.map(({ date, suits, onTime, outcome, score, moves, timeMs }) => {
    return [date, suits, +onTime, outcome, score, moves, timeMs];
  });
}

/** Sorts the better first. */
export function byMerit(a: DailyResult, b: DailyResult): number {
  const lead = OUTCOMES.indexOf(b.outcome) - OUTCOMES.indexOf(a.outcome);
  return lead || b.score - a.score || a.timeMs - b.timeMs || a.moves - b.moves;
}

/** A better game played late does not replace the one that the streak rests on: both stay. */
export function mergeDaily(stored: DailyResult[], change: DailyResult[]): DailyResult[] {
  const best = new Map<string, DailyResult>();
  for (const result of [...stored, ...change]) {
    const key = [result.date, result.suits, result.onTime].join();
    const known = best.get(key);
    if (!known || byMerit(result, known) < 0) best.set(key, result);
  }
  return [...best.keys()].sort().map((key) => best.get(key)!);
}

const storedSchema = v.pipe(
  v.object({ results: dailyRowsSchema }),
  v.transform(({ results }) => results),
);

export const dailyFormat: Format<DailyResult[]> = {
  read: (text) => readVersioned(storedSchema, text),
  write: (results) => writeVersioned({ results: dailyRows(results) }),
  merge: mergeDaily,
  onlyGrows: true,
};

export function dailyCell({ store }: Library): Cell<DailyResult[]> {
  return store.cell('daily', dailyFormat);
}

/** The challenge that a listed game counts for. A day's deal counts on that day however it was opened. */
export function challengeOf({ daily, suits, deal, at, ranked }: ListEntry): DailyMark | undefined {
  if (!ranked) return undefined;
  const lastPlayed = at < Date.UTC(9999, 0) ? [{ date: localDate(at), onTime: true }] : [];
  return [...lastPlayed, daily].find(
    (mark) => mark && isDate(mark.date) && dealOn(mark.date, suits) === deal,
  );
}

/** The results of the ended games in the list, which hears of an end first. */
function listedDaily(library: Library): DailyResult[] {
  return library.entries().flatMap((entry) => {
    const { suits, outcome, score, moves, timeMs } = entry;
    const mark = challengeOf(entry);
    if (!mark || outcome === 'unfinished') return [];
    return { ...mark, suits, outcome, score, moves, timeMs };
  });
}

/** In the order of their dates, from the keys as last read. */
export function allDaily(library: Library): DailyResult[] {
  return mergeDaily(dailyCell(library).value ?? [], listedDaily(library));
}

/** Stores the results of the list's ended challenges, which will leave the list in time. */
export async function recordDaily(library: Library): Promise<void> {
  const results = mergeDaily([], listedDaily(library));
  if (results.length === 0) return;
  library.store.change(dailyCell(library), results);
  await library.store.load([dailyCell(library)]);
}
