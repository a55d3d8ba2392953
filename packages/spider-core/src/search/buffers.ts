export type Ints = Int32Array<ArrayBuffer>;

/** A copy with room for `length` numbers. */
export function grown(buffer: Ints, length: number): Ints {
  const larger = new Int32Array(length);
  larger.set(buffer);
  return larger;
}

/** Spreads every bit of `value` over the result. */
export function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  value = Math.imul(value ^ (value >>> 15), 0x846ca68b);
  return value ^ (value >>> 16);
}
