import { STAGE } from '../src/hint/feature-map';
import { chanceOf, HIDDEN, LINEAR_UNITS, OUTPUT_ROW, type Network } from '../src/hint/network';

/** A position's features, and the chance of winning that the network should give it. */
export interface Example {
  active: Int32Array;
  target: number;
}

const MOMENTUM = 0.9;
const VARIANCE_MEMORY = 0.999;
const WEIGHT_DECAY = 0.01;

/** Fits the network to examples: cross-entropy loss, minimised by AdamW. */
export class Learner {
  private readonly gradient: Float64Array;
  private readonly mean: Float64Array;
  private readonly variance: Float64Array;
  private varianceWeight = 0;

  constructor(private readonly network: Network) {
    const { length } = network.weights;
    this.gradient = new Float64Array(length);
    this.mean = new Float64Array(length);
    this.variance = new Float64Array(length);
  }

  /** Adds an example to the batch. */
  study({ active, target }: Example): void {
    const { network, gradient } = this;
    const { hidden, weights } = network;
    const error = chanceOf(network.logOdds(active, active.length)) - target;
    const output = (OUTPUT_ROW + active[active.length - 1]! - STAGE) * HIDDEN;
    for (let unit = 0; unit < HIDDEN; unit++) {
      if (unit >= LINEAR_UNITS && hidden[unit] === 0) continue;
      gradient[output + unit]! += error * hidden[unit]!;
      const blame = error * weights[output + unit]!;
      for (let index = 0; index < active.length; index++) {
        gradient[active[index]! * HIDDEN + unit]! += blame;
      }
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
  }
}
