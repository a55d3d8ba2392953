import { expect, test } from 'vitest';
import { Cascade, Ladders } from '../../src/hint/cascade';
import { TUNED } from '../../src/hint/tuned';
import { visibleStateOf } from '../../src/hint/visible-state';
import { Board } from '../../src/search/board';
import { costsOf } from '../../src/search/costs';
import { position } from '../positions';

// The 6♥ and the 5♠ can move. The 9♠ then takes 8♥ 7♠, but only if the 7♠ can wait on an Eight.
const game = position([
  '1: [AS 2S 3S] 9S 5S',
  '2: [2S] 6H',
  '3: [3S] 8H 7S',
  '4: [4S 6S] KS',
  '5: [8S TS] KH',
  '6: [JS QS QH] AH',
  '7: [2H 3H] 3S',
  '8: [4H 5H] AS',
  '9: [7H 9H TH JH KS] QS JS TS 9S 8S 7S 6S 5S 4S 2S KH',
  '10: [QH JH TH 9H 8H] 7H 6H 5H 4H 3H 2H AH AS',
  'stock: KS QS JS TS 9S 8S 7S 6S 5S 4S',
  'done: S H H',
]);

test('a cascade goes on with what it uncovers, and again with a new card', () => {
  const board = new Board(costsOf(TUNED.weights));
  board.load(visibleStateOf(game.suits, game.table).layout);
  const ladders = new Ladders();
  ladders.take(board);
  const cascade = new Cascade(ladders);
  cascade.start(board);
  expect([cascade.moves, cascade.turned(), cascade.empties()]).toEqual([2, 1, 0]);

  const next = new Cascade(ladders);
  next.startWith(8, cascade);
  expect([next.moves, next.turned()]).toEqual([1, 2]);
});
