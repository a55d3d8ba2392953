const DIGIT = /\p{Nd}/u;

/** Unicode lists each script's digits in order from 0, sometimes straight after another's. */
function valueOf(digit: string): number {
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(digit.codePointAt(0)! - before - 1))) before++;
  return before % 10;
}

/** Writes the digits of any script as 0 to 9, so that ۱۲۳ and १२३ are both 123. */
export function withLatinDigits(text: string): string {
  return text.replace(/(?!\d)\p{Nd}/gu, (digit) => String(valueOf(digit)));
}
