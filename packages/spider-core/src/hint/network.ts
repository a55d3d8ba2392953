import { FEATURES, LEVEL } from './feature-map';

export const HIDDEN = 48;
/** The weights are a row for each input, then an output row for each level and each stage. */
export const ROWS = FEATURES + (FEATURES - LEVEL);
/** The first few hidden units pass their sum on as it is. The others pass it on only above 0. */
export const LINEAR_UNITS = 2;

/** Where the output weights for a level or stage feature start. */
export function outputRow(feature: number): number {
  return (FEATURES + feature - LEVEL) * HIDDEN;
}

/** Judges a position: one hidden layer from its features to the log-odds of winning by hints. */
export class Network {
  /** The hidden layer's outputs for the last position. */
  readonly hidden = new Float64Array(HIDDEN);

  constructor(readonly weights: Float64Array) {}

  logOdds(active: Int32Array, length: number): number {
    const { weights, hidden } = this;
    // Eight sums at a time stay in registers.
    for (let unit = 0; unit < HIDDEN; unit += 8) {
      let a = 0,
        b = 0,
        c = 0,
        d = 0,
        e = 0,
        f = 0,
        g = 0,
        h = 0;
      for (let index = 0; index < length; index++) {
        const at = active[index]! * HIDDEN + unit;
        a += weights[at]!;
        b += weights[at + 1]!;
        c += weights[at + 2]!;
        d += weights[at + 3]!;
        e += weights[at + 4]!;
        f += weights[at + 5]!;
        g += weights[at + 6]!;
        h += weights[at + 7]!;
      }
      hidden[unit] = a;
      hidden[unit + 1] = b;
      hidden[unit + 2] = c;
      hidden[unit + 3] = d;
      hidden[unit + 4] = e;
      hidden[unit + 5] = f;
      hidden[unit + 6] = g;
      hidden[unit + 7] = h;
    }
    const level = outputRow(active[length - 2]!);
    const stage = outputRow(active[length - 1]!);
    let sum = 0;
    for (let unit = 0; unit < HIDDEN; unit++) {
      if (unit >= LINEAR_UNITS && hidden[unit]! < 0) hidden[unit] = 0;
      sum += hidden[unit]! * (weights[level + unit]! + weights[stage + unit]!);
    }
    return sum;
  }
}

/** The logistic function, from products alone: `Math.exp` may differ between JavaScript engines. */
export function chanceOf(logOdds: number): number {
  let odds = 1 + Math.max(-30, Math.min(30, logOdds)) / 4096;
  for (let squarings = 0; squarings < 12; squarings++) odds *= odds;
  return odds / (1 + odds);
}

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
