import { addDays, datesIn, isDate } from '@spider-solitaire/core/internal';
import { afterEach, expect, test, vi } from 'vitest';
import { dailyKey, summariseDaily, type DailyResult } from '../../src/storage/daily';
import { EMPTY_LIBRARY, merge } from '../../src/storage/library';
import { firstWeekday } from '../../src/ui/daily/calendar-words';

afterEach(() => vi.unstubAllGlobals());

/** A mark a day: `w` won, `h` won with the solver, `l` won late, `x` given up, `.` not played. */
function days(first: string, marks: string): DailyResult[] {
  return [...marks].flatMap((mark, day) => {
    const outcome = mark === 'x' ? 'lost' : mark === 'h' ? 'helped' : 'won';
    const figures = { suits: 1, score: 1100, moves: 200, timeMs: 60_000 } as const;
    if (mark === '.') return [];
    return { date: addDays(first, day), onTime: mark !== 'l', outcome, ...figures };
  });
}

test.each([
  ['.....', 0, 0],
  ['wwwww', 5, 5],
  ['wwww.', 4, 4],
  ['wwwwx', 4, 4],
  ['www..', 0, 3],
  ['wwxww', 2, 2],
  ['wwlww', 2, 2],
  ['wwhww', 4, 4],
  // After a journey west, tomorrow is won already.
  ['...www', 3, 3],
  ['...w..www', 1, 3],
])(
  'with today the fifth day of %s, the streak is %i and the best %i',
  (marks, current, longest) => {
    const { streak, longestStreak } = summariseDaily(days('2027-12-29', marks), '2028-01-02');
    expect([streak, longestStreak]).toEqual([current, longest]);
  },
);

test.each([
  ['w'.repeat(29), 29, 'gold'],
  ['l'.repeat(29), 29, 'gold'],
  [`${'w'.repeat(28)}h`, 29, 'silver'],
  [`${'w'.repeat(28)}xw`, 28, null],
])('a leap February of %s has %i days won, and the trophy %s', (marks, daysWon, trophy) => {
  const results = days('2028-02-01', marks);
  expect(summariseDaily(results, '2028-03-01').months['2028-02']).toEqual({ daysWon, trophy });
});

test('a day won at three levels is one day, and a win of one’s own outweighs an assisted one', () => {
  const results = days('2027-02-01', 'h'.repeat(28));
  const harder = ([2, 4] as const).flatMap((suits) =>
    days('2027-02-01', 'w'.repeat(28)).map((result) => ({ ...result, suits })),
  );
  const all = [...harder, ...results];
  expect(summariseDaily(all, '2027-02-28')).toMatchObject({
    streak: 28,
    months: { '2027-02': { daysWon: 28, trophy: 'gold' } },
  });
});

test('a merge keeps the better result, in either order and however often', () => {
  const [mine, theirs, merged] = ['whx.', 'xwhx', 'wwhx'].map((marks) => ({
    ...EMPTY_LIBRARY,
    daily: new Map(days('2027-03-01', marks).map((result) => [dailyKey(result), result])),
  }));
  expect(merge(mine, theirs)).toEqual(merged);
  expect(merge(merge(theirs, mine), mine)).toEqual(merged);
});

test('only real dates are dates', () => {
  const texts = ['2028-02-29', '2027-02-29', '2027-13-01', '2027-3-1', '0099-01-01', ''];
  expect(texts.filter(isDate)).toEqual(['2028-02-29']);
  expect(['2027-02', '2027-04', '2027-12'].map((month) => datesIn(month).length)).toEqual([
    28, 30, 31,
  ]);
});

const WEEKS = [
  ['vi', ['en-US'], 1],
  ['en', ['vi-VN'], 0],
  ['en', ['en-GB', 'en'], 1],
  ['en-US', ['en-GB'], 0],
  ['de', [], 1],
  ['ja', [], 0],
] as const;

test.each(WEEKS)('in %s, with a browser set to %j, the week starts on day %i', (tag, own, day) => {
  expect(firstWeekday(tag, own)).toBe(day);
  const Locale = class extends Intl.Locale {
    weekInfo = undefined;
    getWeekInfo = undefined;
  };
  // Firefox knows nothing of weeks.
  vi.stubGlobal('Intl', { Locale });
  expect(firstWeekday(tag, own)).toBe(day);
});
