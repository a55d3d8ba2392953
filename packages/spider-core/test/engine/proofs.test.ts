import { expect, test } from 'vitest';
import { formatPosition, hint, status } from '../../src';
import { Board, fullLayout } from '../../src/search/board';
import { stepOf } from '../../src/search/codes';
import { costsOf } from '../../src/search/costs';
import { FullSearch } from '../../src/search/full-search';
import { seeded } from '../../src/search/numbers';
import { TUNED } from '../../src/solve/tuned';
import { solve } from '../../src/solver';
import { play } from '../positions';
import { isCleared, nearest, progressOf, reachable } from './brute-force';
import { dealt, endgame } from './games';

function endgames(count: number, seed: number) {
  const random = seeded(seed);
  return Array.from({ length: count }, () => endgame(random));
}

function boardOf(game: ReturnType<typeof endgame>) {
  const board = new Board(costsOf(TUNED.late));
  board.load(fullLayout(game.table));
  return board;
}

test('every verdict on 3,000 small endgames is right', () => {
  const counts = { won: 0, lost: 0, lostWithStock: 0, lostAfterManyMoves: 0, unknown: 0 };
  for (const game of endgames(3000, 1)) {
    const solution = solve(game, { maxNodes: 25_000 });
    if (solution.verdict === 'winnable') {
      expect(status(play(game, ...solution.actions))).toBe('won');
      counts.won++;
    } else if (solution.verdict === 'unwinnable') {
      // A deadlock can be proved where brute force would never end.
      const states = nearest(game, 3000);
      expect(states.some(isCleared), formatPosition(game)).toBe(false);
      counts.lost++;
      if (game.table.stock.length > 0) counts.lostWithStock++;
      if (states.length > 20) counts.lostAfterManyMoves++;
    } else {
      expect(reachable(game, 500), formatPosition(game)).toBeNull();
      counts.unknown++;
    }
  }
  expect(counts.won).toBeGreaterThan(500);
  expect(counts.lost).toBeGreaterThan(1000);
  expect(counts.lostWithStock).toBeGreaterThan(50);
  expect(counts.lostAfterManyMoves).toBeGreaterThan(50);
});

test('the full search meets just the positions that brute force does', () => {
  let compared = 0;
  for (const game of endgames(600, 2)) {
    const states = reachable(game, 150);
    if (!states) continue;
    const distinct = new Set(states.map((state) => (state[0] ? state : [...state].sort()).join()));
    let met = 1;
    const search = new FullSearch(boardOf(game), () => ++met < 0);
    while (search.advance(Infinity));
    expect([search.outcome, met], formatPosition(game)).toEqual(['impossible', distinct.size]);
    compared++;
  }
  expect(compared).toBeGreaterThan(200);
});

test('and none twice after its tables have grown', () => {
  const met = new Set<string>();
  let calls = 0;
  const search = new FullSearch(boardOf(dealt(1, 1)), (board) => {
    met.add(`${board.dealt} ${board.dealsLeft() > 0 ? board.columns : board.columns.toSorted()}`);
    return ++calls < 0;
  });
  while (search.advance(20_000));
  expect(calls).toBeGreaterThan(19_000);
  expect(met.size).toBe(calls);
});

test('a line that the full search finds can be played, though it sorts the columns', () => {
  let found = 0;
  for (const game of endgames(200, 3)) {
    const search = new FullSearch(
      boardOf(game),
      (board) => board.dealsLeft() === 0 && board.empties() > 2,
    );
    while (search.advance(2000));
    if (search.outcome !== 'found') continue;
    const { columns } = play(game, ...search.line().map(stepOf)).table;
    expect(columns.filter(({ cards }) => cards.length === 0).length).toBeGreaterThan(2);
    found++;
  }
  expect(found).toBeGreaterThan(20);
});

test('the hint calls a dead end exactly when no card can turn and no run can finish', () => {
  const counts = { dead: 0, alive: 0 };
  for (const game of endgames(700, 4)) {
    const states = game.table.stock.length === 0 && reachable(game, 100);
    if (!states) continue;
    const isDead = new Set(states.map(progressOf)).size === 1;
    const { action, reason } = hint(game);
    expect([reason === 'dead-end', !action], formatPosition(game)).toEqual([isDead, isDead]);
    counts[isDead ? 'dead' : 'alive']++;
  }
  expect(Math.min(counts.dead, counts.alive)).toBeGreaterThan(30);
});
