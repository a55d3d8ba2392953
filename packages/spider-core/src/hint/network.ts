import { FEATURES, LEVEL, MOST_ACTIVE } from './feature-map';

export const HIDDEN = 96;
/** The weights are a row for each input, then an output row for each level and each stage. */
export const ROWS = FEATURES + (FEATURES - LEVEL);
/** The first few hidden units pass their sum on as it is. The others pass it on only above 0. */
export const LINEAR_UNITS = 2;

/** Where the output weights for a level or stage feature start. */
export function outputRow(feature: number): number {
  return (FEATURES + feature - LEVEL) * HIDDEN;
}

/**
 * Judges a position: one hidden layer from its features to the log-odds of winning by hints.
 *
 * The ends of two plans share most features, so it adds only what differs from the last position.
 * Unpacked weights are whole multiples of one power of two, so the sums are exact, and an answer
 * does not depend on what was judged before.
 */
export class Network {
  /** What went into each hidden unit for the last position. */
  readonly sums = new Float64Array(HIDDEN);
  /** The last position's features, followed while it works by the new one's. */
  private readonly listed = new Int32Array(2 * MOST_ACTIVE);
  private length = 0;
  /** By feature: how many more times the new position has it. */
  private readonly change = new Int32Array(FEATURES);
  private readonly changed = new Int32Array(FEATURES);
  private readonly times = new Float64Array(FEATURES);

  constructor(readonly weights: Float64Array) {}

  /** Must follow any change to the weights. */
  forget(): void {
    this.sums.fill(0);
    this.length = 0;
  }

  logOdds(active: Int32Array, length: number): number {
    const { weights, sums } = this;
    this.addRows(this.listChanges(active, length));
    const level = outputRow(active[length - 2]!);
    const stage = outputRow(active[length - 1]!);
    let logOdds = 0;
    for (let unit = 0; unit < HIDDEN; unit++) {
      logOdds += outputOf(unit, sums[unit]!) * (weights[level + unit]! + weights[stage + unit]!);
    }
    return logOdds;
  }

  /** Fills `changed` and `times`, and returns how many features differ. */
  private listChanges(active: Int32Array, length: number): number {
    const { listed, change } = this;
    const before = this.length;
    for (let index = 0; index < before; index++) change[listed[index]!]!--;
    for (let index = 0; index < length; index++) {
      change[(listed[before + index] = active[index]!)]!++;
    }
    let count = 0;
    for (let index = 0; index < before + length; index++) {
      const feature = listed[index]!;
      if (change[feature] === 0) continue;
      this.changed[count] = feature * HIDDEN;
      this.times[count++] = change[feature]!;
      change[feature] = 0;
    }
    listed.copyWithin(0, before, before + length);
    this.length = length;
    return count;
  }

  private addRows(count: number): void {
    const { weights, sums, changed } = this;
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
      for (let index = 0; index < count; index++) {
        const at = changed[index]! + unit;
        const times = this.times[index]!;
        a += times * weights[at]!;
        b += times * weights[at + 1]!;
        c += times * weights[at + 2]!;
        d += times * weights[at + 3]!;
        e += times * weights[at + 4]!;
        f += times * weights[at + 5]!;
        g += times * weights[at + 6]!;
        h += times * weights[at + 7]!;
      }
      sums[unit]! += a;
      sums[unit + 1]! += b;
      sums[unit + 2]! += c;
      sums[unit + 3]! += d;
      sums[unit + 4]! += e;
      sums[unit + 5]! += f;
      sums[unit + 6]! += g;
      sums[unit + 7]! += h;
    }
  }
}

/** What a hidden unit passes on. */
export function outputOf(unit: number, sum: number): number {
  return unit < LINEAR_UNITS ? sum : (sum + Math.abs(sum)) / 2;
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
