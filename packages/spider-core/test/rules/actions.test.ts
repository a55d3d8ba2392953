import { describe, expect, test } from 'vitest';
import {
  bestMove,
  hint,
  loadGame,
  newGame,
  reduce,
  saveGame,
  status,
  view,
  whyNot,
} from '../../src';
import { MAX_STEPS } from '../../src/rules/history';
import { longSave } from '../text/long-save';
import { move, play, position } from '../positions';
import { columns } from './columns';

describe('bestMove', () => {
  test.each([
    ['the same suit before another', ['5S', '6H', '', '6S'], 0, 3],
    ['the longest same-suit run', ['5S', '7S 6S', '8S 7S 6S', '[8S 7S] 6S'], 0, 2],
    ['another suit before an empty column', ['9D 5S', '', '6H'], 0, 2],
    ['an empty column last', ['9D 5S', '7S', ''], 0, 2],
    ['the next on the right among equals', ['6H', '5S', '6D', '7C 6C'], 1, 2],
    ['round to the left', ['6H', '6D', '5S'], 2, 0],
    ['never a whole column to an empty one', ['5S', ''], 0, undefined],
    ['nowhere', ['5S', '7S'], 0, undefined],
  ])('%s', (_, texts, from, to) => {
    expect(bestMove(columns(...texts), { from, count: 1 })?.to).toBe(to);
  });

  test('repeated taps visit each equal place', () => {
    let [game, from] = [columns('6H 5S', '6D', 'KS', '6C'), 0];
    const visited = [1, 2, 3].map(() => {
      const best = bestMove(game, { from, count: 1 })!;
      [game, from] = [reduce(game, best), best.to];
      return from;
    });
    expect(visited).toEqual([1, 3, 0]);
  });

  test.each([
    { from: 0, count: 2 },
    { from: 10, count: 1 },
    { from: 0, count: 0 },
  ])('null for %o', (pick) => expect(bestMove(columns('6H 5S', '7H'), pick)).toBeNull());
});

describe('whyNot', () => {
  const game = columns('[7S] 6H 5S', '7H', '9S', '');
  test.each([
    ['malformed', null],
    ['malformed', { type: 'shuffle' }],
    ['malformed', move(0, 10)],
    ['malformed', move(0, 1, 1.5)],
    ['same-column', move(0, 0)],
    ['too-few-cards', move(3, 0)],
    ['face-down', move(0, 3, 3)],
    ['broken-run', move(0, 1, 2)],
    ['wrong-rank', move(0, 2)],
    ['stock-empty', { type: 'deal' }],
    ['nothing-to-undo', { type: 'undo' }],
    ['nothing-to-redo', { type: 'redo' }],
  ])('%s: %j', (code, action) => {
    expect(whyNot(game, action as never)).toBe(code);
    expect(reduce(game, action as never)).toBe(game);
  });

  test('empty-column', () => {
    const run = 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S';
    const gaps = position(
      `1: ${run}\n2: AS 2S KS QS JS\nstock: TS 9S 8S 7S 6S 5S 4S 3S 2S AS\ndone: S S S S S S`,
    );
    expect(whyNot(gaps, { type: 'deal' })).toBe('empty-column');
  });

  test('game-won', () => {
    const last = position('1: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S\n2: AS\ndone: S S S S S S S');
    expect(whyNot(play(last, move(1, 0)), { type: 'undo' })).toBe('game-won');
  });

  test('history-full: the game can still be saved, and undone to play on', () => {
    const loaded = loadGame(longSave(MAX_STEPS));
    if (!loaded.ok) throw new Error(loaded.error.message);
    expect(whyNot(loaded.value, { type: 'deal' })).toBe('history-full');
    expect(status(loaded.value)).toBe('stuck');
    expect(hint(loaded.value)).toEqual({ action: null, reason: 'history-full', steps: 0 });
    const played = play(loaded.value, { type: 'undo' }, { type: 'deal' });
    expect(loadGame(saveGame(played))).toEqual({ ok: true, value: played });
  });
});

describe('view', () => {
  test('shows a fresh deal, with no face on a hidden card', () => {
    const seen = view(newGame({ suits: 4, deal: 5 }));
    expect(seen).toMatchObject({ suits: 4, deal: 5, dealsLeft: 5, done: [], moves: 0 });
    expect(seen.columns.map((cards) => cards.length)).toEqual([6, 6, 6, 6, 5, 5, 5, 5, 5, 5]);
    for (const cards of seen.columns) {
      expect(cards.at(-1)!.face).toMatch(/^[A2-9TJQK][SHDC]$/);
      for (const card of cards.slice(0, -1)) expect(Object.keys(card)).toEqual(['id']);
    }
  });

  test('ids give nothing away, and stay with their cards', () => {
    const ids = (deal: number) =>
      view(newGame({ suits: 4, deal }))
        .columns.flat()
        .map(({ id }) => id);
    expect(ids(1)).toEqual(ids(2));
    const { columns: after } = view(play(columns('[2H] 5S', '6S'), move(0, 1)));
    expect(after[0]).toEqual([{ id: 0, face: '2H' }]);
    expect(after[1]!.at(-1)).toEqual({ id: 1, face: '5S' });
  });
});

test.each([
  ...[0, 3, '1', undefined].map((suits) => ({ suits, deal: 1 })),
  ...[0, -1, 1.5, NaN, 2 ** 31, '1', undefined].map((deal) => ({ suits: 1, deal })),
  undefined,
])('newGame(%o) is a RangeError', (options) => {
  expect(() => newGame(options as never)).toThrow(RangeError);
});
