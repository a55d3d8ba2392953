import { MAX_DEAL } from '../rules/new-game';
import { withLatinDigits } from './digits';
import { failure, type Result } from './result';

const MAX_LENGTH = 100;
/** Thousands, marked in one way throughout. `1.23` and `0.123` could be fractions, so they fail. */
const GROUPED = /^[1-9]\d{0,2}([ .,'’_])\d{3}(\1\d{3})*$/;
/** India groups the last three digits, and the rest in twos. */
const GROUPED_IN_LAKHS = /^[1-9]\d?(,\d\d)+,\d{3}$/;

function plain(text: string): string {
  // Only full-width forms are normalised: all of NFKC would read 10² as 102.
  return withLatinDigits(text)
    .replace(/[！-～]/g, (character) => character.normalize('NFKC'))
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[٬،]/g, ',')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^[#№] ?/, '');
}

/**
 * Reads a deal number as people type it: `#1234`, `1 234`, `1,234` or `1.234`, in the digits of
 * any script. The error codes are `empty`, `not-a-number`, `bad-grouping`, `too-small` and
 * `too-large`. Never throws.
 */
export function parseDealNumber(text: string): Result<number> {
  if (typeof text !== 'string') return failure('not-a-number', 'A deal number must be text');
  if (text.length > MAX_LENGTH) {
    return failure('too-large', `A deal number has at most ${MAX_LENGTH} characters`);
  }
  const typed = plain(text);
  if (!typed) return failure('empty', 'No deal number is given');
  if (/^([-−]\d+|0+)$/.test(typed)) return failure('too-small', 'Deal numbers start at 1');
  if (!/^\d[\d .,'’_]*$/.test(typed)) {
    return failure('not-a-number', 'A deal number is written in digits');
  }
  if (/\D/.test(typed) && !GROUPED.test(typed) && !GROUPED_IN_LAKHS.test(typed)) {
    return failure('bad-grouping', 'A deal number is whole, and its digits group in threes');
  }
  const value = Number(typed.replace(/\D/g, ''));
  if (value > MAX_DEAL) return failure('too-large', `Deal numbers end at ${MAX_DEAL}`);
  return { ok: true, value };
}
