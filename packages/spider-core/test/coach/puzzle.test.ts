import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  formatPosition,
  gameAt,
  hint,
  legalMoves,
  puzzlesOf,
  reduce,
  stepsOf,
  view,
} from '../../src';
import type { Game, Move, PuzzleGoal } from '../../src';
import { attemptAt, dealtEarly, missesTask } from '../../src/internal';
import { seeded } from '../../src/search/numbers';
import { runToEnd } from '../../src/search/task';
import { casual, dealt, faceDown, followHints, pick, withHiddenShuffled } from '../engine/games';
import { move, play, position } from '../positions';

const DEAL = { type: 'deal' } as const;
const FIGURES: Record<PuzzleGoal, (game: Game) => number> = {
  'turn-card': (game) => -faceDown(game),
  'empty-column': (game) => view(game).columns.filter(({ length }) => length === 0).length,
  'finish-run': (game) => view(game).done.length,
};

/** The fewest moves to the goal, by the rules alone and with nothing left out but repeats. */
function fewestMoves(start: Game, goal: PuzzleGoal, most: number, from = start): number {
  const [figure, hidden] = [FIGURES[goal](start), faceDown(start)];
  const seen = new Set<string>();
  let games = [from];
  for (let moves = 1; moves <= most; moves++) {
    const next = games.flatMap((game) => legalMoves(game).map((step) => reduce(game, step)));
    if (next.some((game) => FIGURES[goal](game) > figure)) return moves;
    games = next.filter((game) => {
      const columns = view(game).columns.map((cards) => cards.map(({ face }) => face).join());
      return faceDown(game) === hidden && seen.size < seen.add(columns.sort().join('|')).size;
    });
  }
  return Infinity;
}

describe('in casual games', () => {
  const deals = fc.sample(fc.integer({ min: 1, max: 5000 }), { seed: 20, numRuns: 9 });
  const games = deals.map((deal, index) => casual(([1, 2, 4] as const)[index % 3]!, deal));
  const found = games.flatMap((game) => puzzlesOf(game).map((puzzle) => ({ game, ...puzzle })));

  test('there are puzzles of every goal', () => {
    expect(new Set(found.map(({ goal }) => goal)).size).toBe(3);
  });

  test('a solution is a shortest line, and only its last move may turn a card', () => {
    for (const { game, step, goal, solution } of found) {
      const start = gameAt(game, step);
      expect(solution.length).toBeGreaterThanOrEqual(2);
      expect(solution.length).toBeLessThanOrEqual(8);
      expect(faceDown(play(start, ...solution.slice(0, -1)))).toBe(faceDown(start));
      expect(FIGURES[goal](play(start, ...solution))).toBeGreaterThan(FIGURES[goal](start));
      expect(fewestMoves(start, goal, solution.length - 1)).toBe(Infinity);
    }
  });

  test('the player did not reach the goal before the next deal, and did not follow the hint', () => {
    for (const { game, step, goal } of found) {
      const steps = stepsOf(game);
      const figure = FIGURES[goal](gameAt(game, step));
      for (let at = step; steps[at]?.type === 'move'; at++) {
        expect(FIGURES[goal](gameAt(game, at + 1))).toBeLessThanOrEqual(figure);
      }
      expect(hint(gameAt(game, step)).action).not.toEqual(steps[step]);
    }
  });

  test('swapping the cards that the player never saw changes no puzzle', () => {
    const lost = games.filter((game) => faceDown(game) > 1 && found.some((it) => it.game === game));
    expect(lost.length).toBeGreaterThan(1);
    for (const game of lost) {
      const other = withHiddenShuffled(game, seeded(1));
      expect(formatPosition(other)).not.toBe(formatPosition(game));
      expect(found.filter((it) => it.game === game)).toEqual(
        puzzlesOf(other).map((puzzle) => ({ game, ...puzzle })),
      );
    }
  });

  test('nor does swapping the cards that showed only after it', () => {
    let count = 0;
    for (const { game, ...puzzle } of found) {
      const start = gameAt(game, puzzle.step);
      const later = stepsOf(game).slice(puzzle.step);
      const moves = later.slice(0, later.findIndex(({ type }) => type === 'deal') + 1);
      // The player's own moves must be legal with the other cards too.
      if (moves.length === 0 || faceDown(play(start, ...moves)) < faceDown(start)) continue;
      expect(puzzlesOf(play(withHiddenShuffled(start, seeded(2)), ...moves))).toContainEqual(
        puzzle,
      );
      if (++count === 4) break;
    }
    expect(count).toBe(4);
  });

  test('a verdict on any try is what a plain search finds, and the nudge leads on', () => {
    const random = seeded(2);
    const verdicts = new Set<string>();
    for (const { game, step, goal } of found) {
      const start = gameAt(game, step);
      const moves: Move[] = [];
      let attempt = attemptAt(start, goal, moves);
      while (attempt.verdict === 'open') {
        const strays = random() < 0.5 || moves.length < 3;
        moves.push(strays ? pick(legalMoves(attempt.game), random) : attempt.next!);
        attempt = attemptAt(start, goal, moves);
        const now = play(start, ...moves);
        verdicts.add(attempt.verdict);
        expect(faceDown(attempt.game)).toBe(faceDown(start));
        expect(attempt.verdict === 'solved').toBe(FIGURES[goal](now) > FIGURES[goal](start));
        if (attempt.verdict === 'turned-card') expect(faceDown(now)).toBeLessThan(faceDown(start));
        // A plain search of more moves than these is slow.
        else if (attempt.verdict !== 'solved' && moves.length >= 4) {
          const fewest = fewestMoves(start, goal, 8 - moves.length, now);
          expect(attempt.verdict).toBe(fewest < Infinity ? 'open' : 'out-of-reach');
        }
      }
    }
    expect([...verdicts]).toEqual(expect.arrayContaining(['open', 'solved', 'out-of-reach']));
  });
});

test('what the hint passes over is no puzzle', () => {
  expect(puzzlesOf(followHints(dealt(2, 5)).games.at(-1)!)).toEqual([]);
});

describe('a card that would turn', () => {
  const start = position([
    '1: [KS] 9S 5S',
    '2: [4S 3S] 2S 6S',
    '3: TS',
    '4: [QS] 2S',
    '5: 3S',
    ...['6: AS', '7: AS', '8: KS', '9: 8S', '10: 8S'],
    'stock: QS JS JS TS 9S 7S 7S 6S 5S 4S',
    'done: S S S S S S',
  ]);
  const verdict = (goal: PuzzleGoal, ...moves: Move[]) => attemptAt(start, goal, moves).verdict;

  test('is not yet missed while the player can still turn it', () => {
    expect(runToEnd(missesTask(start))).toEqual([]);
    expect(dealtEarly(start)).toBe(false);
  });

  test('is missed by a deal, and one that a single move would turn is told but is no puzzle', () => {
    const game = play(start, DEAL);
    const miss = { step: 0, goal: 'turn-card', solution: [move(3, 4)] };
    expect(runToEnd(missesTask(game))).toContainEqual(miss);
    expect(puzzlesOf(game)).not.toContainEqual(miss);
    expect(dealtEarly(game)).toBe(true);
  });

  test('solves the puzzle by any line, and spoils one with another goal', () => {
    expect(verdict('turn-card', move(0, 1))).toBe('open');
    expect(verdict('turn-card', move(0, 1), move(0, 2))).toBe('solved');
    expect(verdict('turn-card', move(3, 4))).toBe('solved');
    expect(verdict('empty-column', move(3, 4))).toBe('turned-card');
    expect(verdict('finish-run', move(0, 1))).toBe('out-of-reach');
  });
});
