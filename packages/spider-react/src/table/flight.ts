import type { Point } from './geometry';

export interface Spot extends Point {
  scale: number;
}

export interface Flight {
  finished: Promise<unknown>;
  cancel(): void;
}

/** A flight that waits at its start. */
export interface PoisedFlight extends Flight {
  play(): void;
}

export const translation = ({ x, y }: Point): string => `${x}px ${y}px`;
