import { describe, expect, test } from 'vitest';
import { gameAt, status, type Game, type Step } from '../../src';
import { Proofs, rewindTask } from '../../src/internal';
import { seeded } from '../../src/search/numbers';
import { runToEnd } from '../../src/search/task';
import { solve } from '../../src/solver';
import { play } from '../positions';
import { dealt, endgame, wander } from './games';

const PLENTY = { maxNodes: 20_000_000 };
const rewind = (game: Game, budget = PLENTY, proofs = new Proofs()) =>
  runToEnd(rewindTask(game, proofs.boundsOf(game), budget));

/** Endings that random moves have lost. Some were lost from the start. */
function* lostEndings(seed: number): Generator<Game, never> {
  const random = seeded(seed);
  for (;;) {
    const game = wander(endgame(random), 12, random);
    if (solve(game, { maxNodes: 20_000 }).verdict === 'unwinnable') yield game;
  }
}

const start = dealt(2, 999_999);
const solution = solve(start, PLENTY);
const win: Step[] = solution.verdict === 'winnable' ? solution.actions : [];

describe('rewinding', () => {
  test('needs no undo where the game can be won, and gives the win', () => {
    const game = play(start, ...win.slice(0, 20));
    const { winnable, actions } = rewind(game);
    expect(winnable).toBe(20);
    expect(status(play(game, ...actions!))).toBe('won');
  });

  test('goes back to the last winnable position, or says that there is none', () => {
    const counts = { back: 0, none: 0 };
    for (const game of lostEndings(5)) {
      const { winnable, lost, actions } = rewind(game);
      expect(lost).toBe(winnable + 1);
      expect(solve(gameAt(game, lost), PLENTY).verdict).toBe('unwinnable');
      if (winnable >= 0) expect(status(play(gameAt(game, winnable), ...actions!))).toBe('won');
      counts[winnable >= 0 ? 'back' : 'none']++;
      if (counts.back >= 5 && counts.none >= 5) break;
    }
  });

  test('with no budget falls back on the start of a proved deal, and of no other', () => {
    const played = (deal: number) => wander(dealt(4, deal), 9, seeded(1));
    expect(rewind(played(1), { maxNodes: 0 })).toEqual({ winnable: 0, lost: 10 });
    expect(rewind(played(999_999), { maxNodes: 0 })).toEqual({ winnable: -1, lost: 10 });
  });
});

describe('the solver’s memory', () => {
  test('knows a win from every table on the way, and so never goes back past one', () => {
    const proofs = new Proofs();
    proofs.add(start, solution);
    const game = play(start, ...win.slice(0, 12));
    expect(proofs.winFrom(game)).toEqual(win.slice(12));
    expect(rewind(game, { maxNodes: 0 }, proofs).winnable).toBe(12);
    expect(proofs.winFrom(dealt(2, 999_998))).toBeUndefined();
  });

  test('knows a win from the tables before the one that was solved, with no loop', () => {
    const proofs = new Proofs();
    const random = seeded(3);
    // These walks come back to tables that they have left, and to each other's.
    const games = [8, 14, 20].map((steps) => wander(dealt(1, 999_999), steps, random));
    for (const game of games) proofs.add(game, solve(game, PLENTY));
    for (const game of games) {
      for (let step = 0; step <= game.cursor; step++) {
        const earlier = gameAt(game, step);
        expect(status(play(earlier, ...proofs.winFrom(earlier)!))).toBe('won');
      }
    }
  });

  test('keeps what a rewind has proved, and an unknown proves nothing', () => {
    const endings = lostEndings(7);
    let game = endings.next().value;
    while (rewind(game).winnable < 0) game = endings.next().value;
    const proofs = new Proofs();
    proofs.add(game, { verdict: 'unknown' });
    expect(proofs.boundsOf(game)).toEqual({ winnable: -1, lost: game.cursor + 1 });

    const { actions, ...bounds } = rewind(game);
    proofs.addRewind(game, { ...bounds, actions });
    expect(proofs.boundsOf(game)).toEqual(bounds);
    expect(proofs.winFrom(gameAt(game, bounds.winnable))).toEqual(actions);
    expect(proofs.winFrom(game)).toBeUndefined();
  });
});
