import { describe, expect, test } from 'vitest';
import { mean } from '../../bench/statistics';
import { trial } from '../../bench/trials';
import { gradeOf, pickDeal } from '../../src';
import { dealsOf, GRADES } from '../../src/deals/grades';
import { LAST_PROVED, UNPROVED } from '../../src/deals/proved';
import { isProvedWinnable } from '../../src/deals/winnable';

describe.each([1, 2, 4] as const)('at %i suits', (suits) => {
  test('the proved deals have a grade, and no other has', () => {
    const deals = [...Array(LAST_PROVED + 2).keys(), -1, 1.5, NaN, 2 ** 31];
    expect(deals.filter((deal) => gradeOf(suits, deal) !== null)).toEqual(
      deals.filter((deal) => isProvedWinnable(suits, deal)),
    );
    expect(gradeOf(suits, UNPROVED[suits][0]!)).toBeNull();
  });

  test('a quarter are easy, and a quarter hard', () => {
    const shares = GRADES.map((grade) => (dealsOf(suits, grade).length / LAST_PROVED).toFixed(2));
    expect(shares).toEqual(['0.25', '0.50', '0.25']);
  });

  test.each(GRADES)('a pick among the %s deals goes evenly from the first to the last', (grade) => {
    const deals = dealsOf(suits, grade);
    const picks = [0, 0.5, 1 - 2 ** -53].map((random) => pickDeal({ suits, grade, random }));
    expect(picks).toEqual([deals[0], deals[deals.length >> 1], deals.at(-1)]);
  });

  test('a pick with no grade can have any', () => {
    const picks = [...Array(50).keys()].map((n) => pickDeal({ suits, random: n / 50 }));
    expect(new Set(picks.map((deal) => gradeOf(suits, deal)))).toEqual(new Set(GRADES));
  });

  test('the grading players do better on easy deals than on hard ones', () => {
    const outlook = (grade: 'easy' | 'hard') =>
      mean(
        dealsOf(suits, grade)
          .slice(0, 3)
          .map((deal) => trial(suits, deal).outlook),
      );
    expect(outlook('easy')).toBeGreaterThan(outlook('hard') + 0.1);
  });
});

test.each([
  [{ suits: 3, random: 0 }, 'suits'],
  [{ suits: 1, grade: 'expert', random: 0 }, 'grade'],
  ...[-0.1, 1, NaN, null, undefined].map((random) => [{ suits: 1, random }, 'random'] as const),
])('a pick with %o names the %s', (options, name) => {
  const pick = () => pickDeal(options as never);
  expect(pick).toThrow(RangeError);
  expect(pick).toThrow(`${name} must be`);
});

test('a bad level has no grades', () => {
  expect(() => gradeOf(3 as never, 1)).toThrow(RangeError);
});
