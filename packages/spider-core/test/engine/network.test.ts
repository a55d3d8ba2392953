import { expect, test } from 'vitest';
import { Learner } from '../../bench/learner';
import { selfPlay } from '../../bench/self-play';
import { confidenceInterval, isClearDifference } from '../../bench/statistics';
import { untrainedNetwork } from '../../bench/train-network';
import { LEVEL, STAGE } from '../../src/hint/feature-map';
import { chanceOf, HIDDEN, Network, packRows, ROWS, unpackRows } from '../../src/hint/network';
import { Planner } from '../../src/hint/planner';
import { TRAINED } from '../../src/hint/trained';
import { TUNED } from '../../src/hint/tuned';
import { seeded } from '../../src/search/numbers';

test('the trained weights have the shape of the network', () => {
  expect(TRAINED.map(({ length }) => length)).toEqual(Array(ROWS).fill(HIDDEN + 1));
});

test('packing keeps each weight to within 3% of the largest in its row', () => {
  const { weights } = untrainedNetwork(1);
  const errors = unpackRows(packRows(weights)).map((weight, at) => Math.abs(weight - weights[at]!));
  expect(errors.reduce((a, b) => Math.max(a, b))).toBeLessThan(0.03 * 0.05);
});

test('chanceOf is the logistic function', () => {
  for (const logOdds of [-1000, -5, -1, 0, 0.3, 4, 1000]) {
    expect(chanceOf(logOdds)).toBeCloseTo(1 / (1 + Math.exp(-logOdds)), 3);
  }
});

test('an answer does not depend on the positions that were judged before', () => {
  const weights = unpackRows(TRAINED);
  const used = new Network(weights);
  const random = seeded(1);
  for (let round = 0; round < 200; round++) {
    const features = Array.from({ length: 20 + round }, () => Math.floor(random() * LEVEL));
    const active = Int32Array.of(...features, LEVEL, STAGE);
    const fresh = new Network(weights).logOdds(active, active.length);
    expect(used.logOdds(active, active.length)).toBe(fresh);
  }
});

test('the learner fits two positions to their targets', () => {
  const learner = new Learner(untrainedNetwork(1));
  const positions = [Int32Array.of(1, 2, LEVEL, STAGE), Int32Array.of(2, 3, LEVEL, STAGE)];
  for (let batch = 0; batch < 200; batch++) {
    learner.study(positions[0]!, (chance) => chance - 0.2);
    learner.study(positions[1]!, (chance) => chance - 0.9);
    learner.update(0.005);
  }
  expect(positions.map((active) => learner.chance(active).toFixed(1))).toEqual(['0.2', '0.9']);
});

// This fails if the features change and the network is not trained again.
test('with small searches, the trained network wins many more games than an untrained one', () => {
  const wins = (network: Network) => {
    const planner = new Planner(TUNED, network);
    const setting = { suits: 2, size: { positions: 200, judged: 10 }, withRivals: false } as const;
    const games = Array.from({ length: 100 }, (_, seed) =>
      selfPlay(planner, setting, seeded(seed)),
    );
    return games.filter(({ reward }) => reward === 1).length;
  };
  expect(wins(new Network(unpackRows(TRAINED)))).toBeGreaterThan(wins(untrainedNetwork(1)) + 15);
});

test('the confidence interval is Wilson’s', () => {
  expect(confidenceInterval(50, 100).map((bound) => bound.toFixed(3))).toEqual(['0.404', '0.596']);
});

test('a difference is clear only past three standard errors, either way', () => {
  const zeros = new Array(101).fill(0);
  // These have a standard error of about 0.1.
  const around = (centre) => zeros.map((_, deal) => centre + (deal === 0 ? 0 : (-1) ** deal));
  expect(isClearDifference(around(0.28), zeros)).toBe(false);
  expect(isClearDifference(around(0.32), zeros)).toBe(true);
  expect(isClearDifference(zeros, around(0.32))).toBe(true);
});
