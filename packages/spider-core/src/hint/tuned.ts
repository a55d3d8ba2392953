// Written by `npm run tune -- hint`.
import type { HintTuning } from './tuning';

export const TUNED: HintTuning = {
  weights: {
    card: 2.15,
    down: 8,
    downSquared: 0.2,
    anyDown: 1,
    offSuit: 9,
    offSuitRank: 0.3,
    gap: 3,
    gapSize: 0,
    rise: 6,
    riseSize: 0,
    breakRank: 0,
    hiddenShare: 0,
    breaksRoot: 7,
    breakOverDown: 1,
    runSquared: -0.1,
    buriedKing: 4,
    endAce: 2,
    baseKing: 0,
    baseRank: 0,
    firstEmpty: -10,
    secondEmpty: -10,
    laterEmpty: -10,
    step: 0.15,
  },
  unfilled: 15,
  costShare: 0.01,
  moveShare: 0.002,
};
