import { chanceOf } from '../hint/network';
import type { VisibleState } from '../hint/visible-state';
import type { Suits } from '../rules/card';

/** For each level, a weight for each of `termsOf`. */
export type Calibration = Record<Suits, readonly number[]>;

const UNSEEN_AT_START = 94;
/** About 88%. Above it the network tells good positions apart less well. */
const CONFIDENT = 2;
/** Only a proof makes a game certain. */
export const LEAST_CHANCE = 0.001;

/** The network learned from a weaker player, and the gap grows with what is still to play. */
export function termsOf({ unseen }: VisibleState, logOdds: number): number[] {
  const toCome = unseen.reduce((sum, count) => sum + count) / UNSEEN_AT_START;
  return [1, logOdds, toCome, Math.max(0, logOdds - CONFIDENT)];
}

export function calibrated(weights: readonly number[], terms: readonly number[]): number {
  const chance = chanceOf(terms.reduce((sum, term, index) => sum + term * weights[index]!, 0));
  return Math.max(LEAST_CHANCE, Math.min(1 - LEAST_CHANCE, chance));
}
