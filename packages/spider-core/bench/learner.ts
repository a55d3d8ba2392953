import { chanceOf, HIDDEN, LINEAR_UNITS, outputRow, type Network } from '../src/hint/network';
import type { Outcome } from './self-play';

const MOMENTUM = 0.9;
const VARIANCE_MEMORY = 0.999;
const WEIGHT_DECAY = 0.01;

/** Fits the network to targets: cross-entropy loss, minimised by AdamW. */
export class Learner {
  private readonly gradient: Float64Array;
  private readonly mean: Float64Array;
  private readonly variance: Float64Array;
  private varianceWeight = 0;
  /** The hidden units that had a say in the position being studied, and each one's error. */
  private readonly blamed = new Int32Array(HIDDEN);
  private readonly blames = new Float64Array(HIDDEN);

  constructor(private readonly network: Network) {
    const { length } = network.weights;
    this.gradient = new Float64Array(length);
    this.mean = new Float64Array(length);
    this.variance = new Float64Array(length);
  }

  chance(outcome: Outcome): number {
    if (typeof outcome === 'number') return outcome;
    return chanceOf(this.network.logOdds(outcome, outcome.length));
  }

  /** Adds a position to the batch. `errorAt` says by how much a chance for it is too high. */
  study(active: Int32Array, errorAt: (chance: number) => number): void {
    const { network, gradient, blamed, blames } = this;
    const { sums, weights } = network;
    const error = errorAt(this.chance(active));
    const level = outputRow(active.at(-2)!);
    const stage = outputRow(active.at(-1)!);
    let count = 0;
    for (let unit = 0; unit < HIDDEN; unit++) {
      if (unit >= LINEAR_UNITS && sums[unit]! <= 0) continue;
      gradient[level + unit]! += error * sums[unit]!;
      gradient[stage + unit]! += error * sums[unit]!;
      blames[count] = error * (weights[level + unit]! + weights[stage + unit]!);
      blamed[count++] = unit;
    }
    for (let index = 0; index < active.length; index++) {
      const row = active[index]! * HIDDEN;
      for (let each = 0; each < count; each++) gradient[row + blamed[each]!]! += blames[each]!;
    }
  }

  /** Ends the batch. */
  update(rate: number): void {
    const { gradient, mean, variance } = this;
    const { weights } = this.network;
    this.varianceWeight += (1 - VARIANCE_MEMORY) * (1 - this.varianceWeight);
    for (let at = 0; at < weights.length; at++) {
      const slope = gradient[at]!;
      mean[at]! += (1 - MOMENTUM) * (slope - mean[at]!);
      variance[at]! += (1 - VARIANCE_MEMORY) * (slope * slope - variance[at]!);
      const step = mean[at]! / (Math.sqrt(variance[at]! / this.varianceWeight) + 0.01);
      weights[at]! -= rate * (step + WEIGHT_DECAY * weights[at]!);
    }
    gradient.fill(0);
    this.network.forget();
  }
}
