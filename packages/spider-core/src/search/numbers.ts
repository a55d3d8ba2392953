export type Ints = Int32Array<ArrayBuffer>;

/** A copy with room for `length` numbers. */
export function grown(buffer: Ints, length: number): Ints {
  const larger = new Int32Array(length);
  larger.set(buffer);
  return larger;
}

/** How many binary digits a whole number has: 0 for 0, and one more at each doubling. */
export function bitLength(value: number): number {
  return 32 - Math.clz32(value);
}

export function countBits(bits: number): number {
  let count = 0;
  for (; bits !== 0; bits &= bits - 1) count++;
  return count;
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** Spreads every bit of `value` over the result. */
export function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  value = Math.imul(value ^ (value >>> 15), 0x846ca68b);
  return value ^ (value >>> 16);
}

/** A seeded source of numbers from 0 up to 1. */
export function seeded(seed: number): () => number {
  let state = scramble(seed);
  return () => (scramble((state = (state + 0x9e3779b9) | 0)) >>> 0) / 0x100000000;
}
