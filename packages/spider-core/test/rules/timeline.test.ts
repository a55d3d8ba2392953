import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameAt, loadGame, newGame, reduce, saveGame, status, stepsOf } from '../../src';
import { changeBetween, isGame, restarted, undoSteps, usefulMove } from '../../src/internal';
import { move, position } from '../positions';
import { columns } from './columns';
import { playedGames } from './random-play';

const forLastGames = (check) =>
  fc.assert(
    fc.property(playedGames, (games) => check(games.at(-1))),
    { seed: 20, numRuns: 60 },
  );

test('gameAt is the game that playing the first steps gives, and it can be saved', () => {
  forLastGames((game) => {
    const steps = stepsOf(game);
    for (const count of [0, steps.length >> 1, steps.length]) {
      const earlier = gameAt(game, count);
      expect(earlier).toEqual(steps.slice(0, count).reduce(reduce, restarted(game)));
      expect(loadGame(saveGame(earlier))).toEqual({ ok: true, value: earlier });
    }
  });
});

test.each([-1, 2, 0.5, NaN, '1', undefined])('gameAt refuses step %s of one', (step) => {
  const game = reduce(newGame({ suits: 1, deal: 1 }), { type: 'deal' });
  expect(() => gameAt(game, step)).toThrow(RangeError);
});

test('undoSteps is that many undos', () => {
  forLastGames((game) => {
    const count = Math.ceil(stepsOf(game).length / 2);
    const undos = Array(count).fill({ type: 'undo' });
    expect(undoSteps(game, count)).toEqual(undos.reduce(reduce, game));
  });
});

test('changeBetween names a step, an undo, a jump and another game', () => {
  const start = position('1: [AS] KS QS JS TS 9S 8S 7S 6S 5S 4S 3S\n2: 2S\ndone: S S S S S S S');
  const first = position('1: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S\n2: [AS] 2S\ndone: S S S S S S S');
  const second = reduce(first, move(1, 0, 1));
  const won = reduce(second, move(1, 0, 1));
  expect(status(won)).toBe('won');
  expect(changeBetween(first, second)).toMatchObject({ type: 'step', turned: [1], finished: [] });
  expect(changeBetween(gameAt(won, 1), won)).toEqual({
    type: 'step',
    step: move(1, 0, 1),
    turned: [],
    finished: [{ column: 0, suit: 'S' }],
  });
  expect(changeBetween(won, gameAt(won, 1))).toEqual({ type: 'undo' });
  expect(changeBetween(first, won)).toEqual({ type: 'jump' });
  expect(changeBetween(reduce(first, move(1, 5, 1)), won)).toEqual({ type: 'jump' });
  expect(changeBetween(first, structuredClone(second)).type).toBe('step');
  expect(changeBetween(start, second)).toEqual({ type: 'other-game' });
});

test.each([
  [true, 'a card is turned', ['[2S] 7H', '8S']],
  [true, 'a card leaves another suit for its own', ['8S 7H', '8H']],
  [true, 'an empty column uncovers a card', ['[2S] 7H', '']],
  [false, 'a card changes one parent for an equal one', ['8S 7H', '8D']],
  [false, 'a whole column changes place', ['7H', '']],
  [false, 'only a part of a run can go', ['9H 8H 7H', '8H']],
])('a useful move exists: %s, when %s', (expected, _, texts) => {
  expect(!!usefulMove(columns(...texts))).toBe(expected);
});

test('isGame takes a JSON copy of a game, and not one with any field deleted', () => {
  const text = JSON.stringify(newGame({ suits: 2, deal: 5 }));
  expect(isGame(JSON.parse(text))).toBe(true);
  const parts = [
    (game) => game,
    (game) => game.start,
    (game) => game.table,
    (game) => game.table.columns[9],
    (game) => game.table.stock[3],
  ];
  for (const partOf of parts) {
    for (const field of Object.keys(partOf(JSON.parse(text)))) {
      const copy = JSON.parse(text);
      delete partOf(copy)[field];
      expect(isGame(copy), field).toBe(false);
    }
  }
});
