import type { Suits } from '../rules/card';

/** `npm run prove` has found a win for each deal from 1 to this, but for the exceptions below. */
export const LAST_PROVED = 5000;

/** The deals in that range for which it found no win, in rising order. */
export const UNPROVED: Readonly<Record<Suits, readonly number[]>> = { 1: [], 2: [], 4: [] };
