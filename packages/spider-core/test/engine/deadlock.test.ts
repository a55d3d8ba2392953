import { expect, test } from 'vitest';
import { casualPositions } from '../../bench/casual-player';
import { formatPosition, reduce, type Game } from '../../src';
import { Board, fullLayout } from '../../src/search/board';
import { costsOf } from '../../src/search/costs';
import { Deadlock } from '../../src/search/deadlock';
import { seeded } from '../../src/search/numbers';
import { TUNED } from '../../src/solve/tuned';
import { solve } from '../../src/solver';
import { nearest } from './brute-force';
import { endgame, wander } from './games';

const board = new Board(costsOf(TUNED.late));
const deadlock = new Deadlock();

function isDeadlocked(game: Game): boolean {
  board.load(fullLayout(game.table));
  deadlock.start(board);
  return deadlock.advance(30_000) === 'lost';
}

const canFinishRun = (states: string[][]) =>
  new Set(states.map((state) => state.join('').length)).size > 1;

test('where it is certain of an endgame, brute force finishes no run', () => {
  const random = seeded(1);
  const counts = { certain: 0, afterManyMoves: 0 };
  for (let round = 0; round < 2500; round++) {
    const game = wander(reduce(endgame(random), { type: 'deal' }), round % 4, random);
    if (game.table.stock.length > 0 || !isDeadlocked(game)) continue;
    const states = nearest(game, 2000);
    expect(canFinishRun(states), formatPosition(game)).toBe(false);
    counts.certain++;
    if (states.length > 20) counts.afterManyMoves++;
  }
  expect(counts.certain).toBeGreaterThan(500);
  expect(counts.afterManyMoves).toBeGreaterThan(30);
});

test('it lets the solver settle a full table with too many shuffles to list', () => {
  const game = casualPositions(4, 1_000_004).at(-1)!;
  expect(solve(game, { maxNodes: 200_000 })).toEqual({ verdict: 'unwinnable' });
});

// Brute force cannot exhaust a full table, but each position on the way to a win is a witness.
test.each([1, 2, 4] as const)('it is never certain on the way to a %i-suit win', (suits) => {
  let witnesses = 0;
  for (let deal = 1; deal <= 12; deal++) {
    let game = casualPositions(suits, deal)[suits === 4 ? 1 : 3]!;
    const solution = solve(game, { maxNodes: 100_000 });
    for (const action of solution.verdict === 'winnable' ? solution.actions : []) {
      if (game.table.stock.length === 0) {
        expect(isDeadlocked(game), formatPosition(game)).toBe(false);
        witnesses++;
      }
      game = reduce(game, action);
    }
  }
  expect(witnesses).toBeGreaterThan(200);
});
