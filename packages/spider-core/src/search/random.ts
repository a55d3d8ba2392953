import { scramble } from './buffers';

/** A seeded source of numbers from 0 up to 1. */
export function seeded(seed: number): () => number {
  let state = scramble(seed);
  return () => (scramble((state = (state + 0x9e3779b9) | 0)) >>> 0) / 0x100000000;
}
