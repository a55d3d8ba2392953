import { isLevel, type Suits } from '../rules/card';
import { PACKED_GRADES } from './graded';
import { LAST_PROVED } from './proved';
import { isProvedWinnable, winnableDeal } from './winnable';

/** How hard a deal is, beside the other deals of its level. */
export type Grade = 'easy' | 'medium' | 'hard';

export const GRADES: readonly Grade[] = ['easy', 'medium', 'hard'];

/** A grade is a digit in base 3, so one digit in base 27 holds three, the first deal's lowest. */
export const DEALS_A_DIGIT = 3;
export const RADIX = 27;

function checkLevel(suits: Suits): void {
  if (!isLevel(suits)) throw new RangeError(`suits must be 1, 2 or 4, not ${String(suits)}`);
}

/** Null outside the deals that are proved winnable. Throws a RangeError for a bad level. */
export function gradeOf(suits: Suits, deal: number): Grade | null {
  checkLevel(suits);
  if (!isProvedWinnable(suits, deal)) return null;
  const digit = parseInt(PACKED_GRADES[suits][Math.floor((deal - 1) / DEALS_A_DIGIT)]!, RADIX);
  const place = GRADES.length ** ((deal - 1) % DEALS_A_DIGIT);
  return GRADES[Math.floor(digit / place) % GRADES.length]!;
}

/** A level's deals of one grade, in rising order. */
export function dealsOf(suits: Suits, grade: Grade): number[] {
  const deals = Array.from({ length: LAST_PROVED }, (_, index) => index + 1);
  return deals.filter((deal) => gradeOf(suits, deal) === grade);
}

/**
 * The winnable deal that `random`, from 0 up to but not including 1, picks among those of a grade,
 * or with no grade among all. Each is as likely. Throws a RangeError for a bad option.
 */
export function pickDeal(options: { suits: Suits; grade?: Grade; random: number }): number {
  const { suits, grade, random } = options;
  checkLevel(suits);
  if (!(typeof random === 'number' && random >= 0 && random < 1)) {
    throw new RangeError(`random must be at least 0 and below 1, not ${String(random)}`);
  }
  if (grade === undefined) return winnableDeal(suits, random);
  if (!GRADES.includes(grade)) {
    throw new RangeError(`grade must be "easy", "medium" or "hard", not ${String(grade)}`);
  }
  const deals = dealsOf(suits, grade);
  return deals[Math.floor(random * deals.length)]!;
}
