import { HIDDEN } from './network';

// A row of weights is written as one digit for its scale and one digit for each weight.

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const ZERO = 31;

function stepOf(scale: number): number {
  return ((scale + 1) * (scale + 1)) / 16384;
}

export function packRows(weights: Float64Array): string[] {
  const rows: string[] = [];
  for (let start = 0; start < weights.length; start += HIDDEN) {
    const row = [...weights.subarray(start, start + HIDDEN)];
    const largest = Math.max(...row.map(Math.abs));
    const scale = [...DIGITS].findIndex((_, digit) => ZERO * stepOf(digit) >= largest);
    if (scale < 0) throw new RangeError(`A weight of ${largest} is too large to pack`);
    const digits = [scale, ...row.map((weight) => ZERO + Math.round(weight / stepOf(scale)))];
    rows.push(digits.map((digit) => DIGITS[digit]).join(''));
  }
  return rows;
}

export function unpackRows(rows: readonly string[]): Float64Array {
  const weights = new Float64Array(rows.length * HIDDEN);
  rows.forEach((row, index) => {
    const step = stepOf(DIGITS.indexOf(row[0]!));
    for (let unit = 0; unit < HIDDEN; unit++) {
      weights[index * HIDDEN + unit] = step * (DIGITS.indexOf(row[unit + 1]!) - ZERO);
    }
  });
  return weights;
}
