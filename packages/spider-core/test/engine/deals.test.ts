import { describe, expect, test } from 'vitest';
import { assertWins } from '../../bench/wins';
import { dailyDeal } from '../../src/deals/daily';
import { LAST_PROVED, UNPROVED } from '../../src/deals/proved';
import { isProvedWinnable, winnableDeal } from '../../src/deals/winnable';
import { LEVELS } from '../../src/rules/card';
import { seeded } from '../../src/search/numbers';
import { solve } from '../../src/solver';
import { dealt } from './games';
import frozenDays from '../frozen/daily-deals.json';

function dateOf(daysFrom2025: number) {
  const date = new Date(Date.UTC(2025, 0, 1 + daysFrom2025));
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}

describe.each([1, 2, 4] as const)('at %i suits', (suits) => {
  test('a sample of the proved deals is proved again', () => {
    const random = seeded(suits);
    for (let count = 0; count < 12; count++) {
      const game = dealt(suits, winnableDeal(suits, random()));
      const solution = solve(game, { maxNodes: 50_000_000 });
      expect(solution.verdict).toBe('winnable');
      if (solution.verdict === 'winnable') assertWins(game, solution.actions);
    }
  });

  test('the random pick reaches each proved deal, and no other', () => {
    const all = Array.from({ length: LAST_PROVED + 2 }, (_, deal) => deal);
    const proved = all.filter((deal) => isProvedWinnable(suits, deal));
    expect(proved).toHaveLength(LAST_PROVED - UNPROVED[suits].length);
    expect(proved.map((_, index) => winnableDeal(suits, (index + 0.5) / proved.length))).toEqual(
      proved,
    );
    expect([0, 1 - 2 ** -53].map((edge) => winnableDeal(suits, edge))).toEqual([
      proved[0],
      proved.at(-1),
    ]);
  });

  test('every deal of the day is proved, and few come twice in 5,000 days', () => {
    const deals = Array.from({ length: 5000 }, (_, day) => dailyDeal(suits, dateOf(day)));
    expect(deals.filter((deal) => !isProvedWinnable(suits, deal))).toEqual([]);
    expect(new Set(deals).size).toBeGreaterThan(4980);
  });
});

// Among these dates is one for each deal that is skipped.
test.each(Object.entries(frozenDays))('%s keeps its deals for ever', (date, deals) => {
  const [year, month, day] = date.split('-').map(Number) as [number, number, number];
  expect(LEVELS.map((suits) => dailyDeal(suits, { year, month, day }))).toEqual(deals);
});

test.each([
  [2027, 2, 29],
  [2027, 0, 5],
  [2027, 13, 1],
  [NaN, 1, 1],
])('%d-%d-%d is no date', (year, month, day) => {
  expect(() => dailyDeal(1, { year, month, day })).toThrow('There is no date');
});
