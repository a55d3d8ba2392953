import type { Weights } from '../src/search/costs';
import type { Knob } from './evolve';

const SPREADS: Weights = {
  card: 0.4,
  down: 1,
  downSquared: 0.2,
  anyDown: 1.2,
  offSuit: 0.9,
  offSuitRank: 0.1,
  gap: 1,
  gapSize: 0.15,
  rise: 1,
  riseSize: 0.15,
  breakRank: 0.12,
  hiddenShare: 0.12,
  breaksRoot: 1,
  breakOverDown: 0.4,
  runSquared: 0.035,
  buriedKing: 1.4,
  endAce: 0.8,
  baseKing: 1.4,
  baseRank: 0.15,
  firstEmpty: 1.5,
  secondEmpty: 1.8,
  laterEmpty: 2,
  step: 0.25,
  staleRarer: 0.4,
  staleCommoner: 0.3,
  staleOutline: 0.7,
};

export function weightKnobs(weights: Weights): Knob[] {
  const owner = weights as unknown as Record<string, number>;
  return Object.entries(SPREADS).map(([name, spread]) => ({
    owner,
    name,
    spread,
    isCount: name === 'step',
  }));
}
