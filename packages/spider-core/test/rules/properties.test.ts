import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  bestMove,
  formatPosition,
  legalMoves,
  loadGame,
  parsePosition,
  reduce,
  saveGame,
  score,
  status,
  whyNot,
  type Game,
} from '../../src';
import { move } from '../positions';
import { expectWholePack, playedGames } from './random-play';

const RUNS = { seed: 20, numRuns: 60 };
const forGames = (check: (games: Game[]) => void) =>
  fc.assert(fc.property(playedGames, check), RUNS);
const sparse = (games: Game[]) => games.filter((_, i) => (games.length - 1 - i) % 12 === 0);
const text = JSON.stringify;

test('the random games reach every level, finished runs, wins and redo history', () => {
  const games = fc.sample(playedGames, RUNS).flat();
  expect(new Set(games.map(({ suits }) => suits)).size).toBe(3);
  expect(games.some((game) => game.table.done.length > game.start.done.length)).toBe(true);
  expect(games.some((game) => status(game) === 'won')).toBe(true);
  expect(games.some((game) => !whyNot(game, { type: 'redo' }))).toBe(true);
});

test('the pack stays whole, and each accepted action costs one point', () =>
  forGames((games) =>
    games.forEach((game, index) => {
      expectWholePack(game);
      expect(score(game)).toBe(500 - index + 100 * game.table.done.length);
    }),
  ));

test('undo restores the exact table, and redo repeats it', () =>
  forGames((games) =>
    games.forEach((game, index) => {
      const before = games[index - 1];
      if (!before || game.cursor < before.cursor || status(game) === 'won') return;
      const undone = reduce(game, { type: 'undo' });
      expect(text(undone.table)).toBe(text(before.table));
      expect(text(reduce(undone, { type: 'redo' }).table)).toBe(text(game.table));
    }),
  ));

test('earlier states are never changed', () =>
  forGames((games) => {
    for (const game of sparse(games)) {
      const before = text(game);
      for (const action of legalMoves(game)) reduce(game, action);
      for (const type of ['deal', 'undo', 'redo'] as const) reduce(game, { type });
      expect(text(game)).toBe(before);
      expect(game.table.columns.every(({ cards }) => Object.isFrozen(cards))).toBe(true);
    }
  }));

test('legalMoves, bestMove and status agree with whyNot', () => {
  const every = Array.from({ length: 1400 }, (_, n) =>
    move(n % 10, Math.floor(n / 10) % 10, 1 + Math.floor(n / 100)),
  );
  forGames((games) => {
    for (const game of sparse(games)) {
      const allowed = every.filter((action) => !whyNot(game, action));
      const names = allowed.map((action) => text(action));
      expect(
        legalMoves(game)
          .map((action) => text(action))
          .sort(),
      ).toEqual(names.sort());
      for (const { from, to, count } of allowed) {
        const best = bestMove(game, { from, count });
        if (best) expect(names).toContain(text(best));
        else expect(game.table.columns[to]!.cards).toEqual([]);
      }
      const canAct = allowed.length > 0 || !whyNot(game, { type: 'deal' });
      expect(status(game) === 'playing').toBe(canAct);
    }
  });
});

test('a save and position text round-trip', () =>
  forGames((games) => {
    for (const game of sparse(games)) {
      expect(loadGame(saveGame(game))).toEqual({ ok: true, value: game });
      const parsed = parsePosition(formatPosition(game));
      expect(parsed.ok && formatPosition(parsed.value)).toBe(formatPosition(game));
      expect(parsed).toMatchObject({ value: { suits: game.suits, moves: 0 } });
    }
  }));

test('anything at all as an action is refused, or is a real action', () => {
  const field = fc.oneof(fc.integer({ min: -1, max: 10 }), fc.anything());
  const type = fc.constantFrom('move', 'Move', '', 'toString');
  const action = fc.oneof(fc.anything(), fc.record({ type, from: field, to: field, count: field }));
  const games = fc.sample(playedGames, { seed: 3, numRuns: 10 }).map((list) => list.at(-1)!);
  const property = fc.property(fc.constantFrom(...games), action, (game, anything) => {
    const next = reduce(game, anything as never);
    expect(next === game).toBe(whyNot(game, anything as never) !== null);
    expectWholePack(next);
  });
  fc.assert(property, { seed: 21, numRuns: 500 });
});
