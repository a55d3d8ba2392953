import { isLevel, type Suits } from '../rules/card';

// A date means the same deal for ever: never change these numbers, even if more deals are proved.
const POOL = 5000;
/** Shares no factor with the pool, so a deal comes round only once in 5,000 days. */
const STRIDE = 1913;
const LEVEL_OFFSET = 1237;
/** The deals of the pool that had no known win when it was fixed. The next deal stands in. */
const SKIPPED: Readonly<Record<Suits, readonly number[]>> = {
  1: [1748],
  2: [1748],
  4: [914, 1748, 2636],
};

const DAY_MS = 86_400_000;

/** The winnable deal of a calendar date, whose month counts from 1. Throws a RangeError for a bad level or date. */
export function dailyDeal(
  suits: Suits,
  { year, month, day }: { year: number; month: number; day: number },
): number {
  if (!isLevel(suits)) throw new RangeError(`suits must be 1, 2 or 4, not ${String(suits)}`);
  const date = new Date(Date.UTC(year, month - 1, day));
  if (date.getUTCMonth() !== month - 1 || date.getUTCDate() !== day) {
    throw new RangeError(`There is no date ${year}-${month}-${day}`);
  }
  const place = (date.getTime() / DAY_MS) * STRIDE + suits * LEVEL_OFFSET;
  let deal = 1 + (((place % POOL) + POOL) % POOL);
  while (SKIPPED[suits].includes(deal)) deal = 1 + (deal % POOL);
  return deal;
}
