// Small positions whose answers are forced, so that no tuning of the hint changes them. The
// browser tests use them too.
import { parsePosition } from '@spider-solitaire/core';

const position = (text: string) => parsePosition(text).value;

export const move = (from: number, to: number, count = 1) =>
  ({ type: 'move', from, to, count }) as const;

/** The 4♥ has the only move, and then the 9♠ turns a card over. */
export const TWO_STEPS = position(`
  1: [QH JS QS] 9S 4H
  2: [9S 2H 3H] 5S
  3: [5H 4S AS] TH
  4: [QS 3S 4S] KS
  5: [6S TS JH] KS
  6: [2S TS 7S] KH
  7: [6H 9H 8H] 7S
  8: [JS 5S 6S] 7H
  9: [2S 3S] AS
  10: [8S 8S] AH
  done: S S H H H`);
export const TWO_STEPS_PLAN = [move(0, 1), move(0, 2)];

/** It can be won. After `BLUNDER` only the 8♠ can move, to no purpose. */
export const ONE_CHANCE = position(`
  1: 8H 2H AH
  2: 7H 6H 5S
  3: 6S TH 9S
  4: 2S QS JH
  5: 3H 7S 8S
  6: 4S TS KH
  7: 9H 3S KS
  8: QH 5H JS
  9: 4H AS
  done: S S S H H H`);
export const BLUNDER = move(7, 9);

/** Five moves through two of the empty columns carry the mixed run of column 1 to the 10♠. */
export const MIXED_RUN = position(`
  1: [2S] 9S 8H 7S
  2: [3S 4S] TS
  3: [5S 6S 8S JS] KS
  4: [QS 2H 3H 4H] KH
  5: [5H 6H 7H] AS
  6: [9H TH] AH
  7: [JH] QH
  done: S S S H H H`);

/** The 4♠ can join the 5♠, which empties its column, and one deal is left. */
export const ONE_DEAL_LEFT = position(`
  1: 4S
  2: [2S 3S] 5S
  3: [6S 8S] KS
  4: [TS] KS
  5: [QS] 7S
  6: 7S
  7: 9S
  8: 9S
  9: AS
  10: AS
  stock: 2S 3S 4S 5S 6S 8S TS JS JS QS
  done: S S S S S S`);
