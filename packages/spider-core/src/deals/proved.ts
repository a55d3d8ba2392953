// Written by `npm run prove`.
import type { Suits } from '../rules/card';

/** A win was found and replayed for each deal from 1 to this, but for the exceptions below. */
export const LAST_PROVED = 5000;

/** The deals in that range for which no win was found, in rising order. */
export const UNPROVED: Readonly<Record<Suits, readonly number[]>> = {
  '1': [1748],
  '2': [1748],
  '4': [914, 1748, 2636],
};
