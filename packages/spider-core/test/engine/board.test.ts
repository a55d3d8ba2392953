import { expect, test } from 'vitest';
import { legalMoves, reduce, status, whyNot, type Game } from '../../src';
import type { Step } from '../../src/rules/action';
import { Board, fullLayout } from '../../src/search/board';
import { stepCode } from '../../src/search/codes';
import { costsOf } from '../../src/search/costs';
import { MoveList } from '../../src/search/move-list';
import { seeded } from '../../src/search/numbers';
import { Shortlist } from '../../src/search/shortlist';
import { TUNED } from '../../src/solve/tuned';
import { solve } from '../../src/solver';
import { move, position } from '../positions';
import { dealt, endgame, legalSteps, pick } from './games';

const moveList = new MoveList();

/** Plays on the board and the reducer side by side, and compares them before every step. */
function compare(game: Game, next: (game: Game, index: number) => Step | undefined): Game {
  const board = new Board(costsOf(TUNED.early));
  board.load(fullLayout(game.table));
  for (let index = 0; ; index++) {
    const moves = [...moveList.moves.subarray(0, moveList.list(board, 'all'))];
    expect(JSON.stringify([board.layout(), moves.sort(), board.canDeal(), board.isWon()])).toBe(
      JSON.stringify([
        fullLayout(game.table),
        legalMoves(game).map(stepCode).sort(),
        !whyNot(game, { type: 'deal' }),
        status(game) === 'won',
      ]),
    );
    const step = next(game, index);
    if (!step) return game;
    board.play(stepCode(step));
    game = reduce(game, step);
  }
}

test('the board agrees with the reducer in random play', () => {
  const random = seeded(1);
  for (let deal = 1; deal <= 40; deal++) {
    const start = deal % 2 ? dealt(pick([1, 2, 4] as const, random), deal) : endgame(random);
    compare(start, (game, index) => (index < 60 ? pick(legalSteps(game), random) : undefined));
  }
});

test.each([1, 2, 4] as const)('and all the way to a %i-suit win', (suits) => {
  const solution = solve(dealt(suits, 3), { maxNodes: 1e7 });
  const actions = solution.verdict === 'winnable' ? solution.actions : [];
  expect(status(compare(dealt(suits, 3), (_, index) => actions[index]))).toBe('won');
});

test('and when a move uncovers whole runs, one on the other', () => {
  const run = 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS';
  const start = position([`1: [KS] ${run} ${run} AS`, `2: ${run.slice(3, -3)}`, 'done: S S S S S']);
  const end = compare(start, (_, index) => [move(0, 1), move(1, 0, 12)][index]);
  expect(status(end)).toBe('won');
});

test('a shortlist keeps the lowest scores in order, negative ones too', () => {
  const random = seeded(2);
  const scores = Array.from({ length: 500 }, () => Math.floor(200 * random()) - 100);
  const sorted = [...scores.keys()].sort((a, b) => scores[a]! - scores[b]!);
  for (const room of [1, 2, 7, 64, 600]) {
    const shortlist = new Shortlist(room);
    scores.forEach((score, item) => shortlist.offer(item, score));
    expect(shortlist.items()).toEqual(sorted.slice(0, room));
  }
});
