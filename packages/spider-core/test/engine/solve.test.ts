import { afterEach, describe, expect, test, vi } from 'vitest';
import { casualPositions } from '../../bench/casual-player';
import { formatPosition, reduce, status, type Game } from '../../src';
import type { Step } from '../../src/rules/action';
import { fullLayout } from '../../src/search/board';
import { stepCode, stepOf } from '../../src/search/codes';
import { shorten } from '../../src/search/shorten';
import { runToEnd } from '../../src/search/task';
import { Meter } from '../../src/solve/budget';
import { solveTask, solveWithin } from '../../src/solve/solve';
import { solve } from '../../src/solver';
import { move, play, position, readCase } from '../positions';
import { dealt } from './games';

const PLENTY = { maxNodes: 20_000_000 };
/** No solver is known to have won this deal. */
const hopeless = () => dealt(4, 14934);

function winOf(game: Game, budget = PLENTY): Step[] {
  const solution = solve(game, budget);
  if (solution.verdict !== 'winnable') throw new Error(solution.verdict);
  return solution.actions;
}

afterEach(() => vi.restoreAllMocks());

describe('solutions', () => {
  test.each([1, 2, 4] as const)(
    'win at %i suits, from the start and from part of the way',
    (suits) => {
      const actions = winOf(dealt(suits, 7));
      expect(status(play(dealt(suits, 7), ...actions))).toBe('won');
      for (const played of [30, 70, actions.length - 1]) {
        const game = play(dealt(suits, 7), ...actions.slice(0, played));
        expect(status(play(game, ...winOf(game)))).toBe('won');
      }
    },
  );

  // Within this budget, the first two need a beam that skips known shuffles.
  test.each([
    [20124, 3],
    [20074, 4],
    [20134, 5],
  ])('rescue a casual four-suit game of deal %i, after %i deals from the stock', (deal, deals) => {
    const game = casualPositions(4, deal)[deals - 1]!;
    expect(status(play(game, ...winOf(game, { maxNodes: 3_000_000 })))).toBe('won');
  });

  test('a won game needs no action, whatever the budget', () => {
    const won = play(dealt(1, 1), ...winOf(dealt(1, 1)));
    expect(solve(won, { maxNodes: 0 })).toEqual({ verdict: 'winnable', actions: [] });
  });

  test('fill many empty columns, or deal onto a table too small to fill them', () => {
    const { cases } = JSON.parse(readCase('hints.json'));
    for (const { name, position: lines } of cases) {
      if (!/^(Seven empty|Three cards)/.test(name)) continue;
      expect(status(play(position(lines), ...winOf(position(lines))))).toBe('won');
    }
    expect.assertions(2);
  });

  test('hold no move that can be left out, and no position twice', () => {
    let game = dealt(2, 11);
    const actions = winOf(game);
    const seen = new Set([formatPosition(game)]);
    for (const [index, action] of actions.entries()) {
      let without = game;
      const wins = actions
        .slice(index + 1)
        .every((later) => without !== (without = reduce(without, later)));
      expect(wins && status(without) === 'won').toBe(false);
      game = play(game, action);
      seen.add(formatPosition(game));
    }
    expect(seen.size).toBe(actions.length + 1);
  });

  test('lose their detours', () => {
    const game = position([
      '1: KS QS JS TS 9S 8S 7S',
      '2: 6S 5S 4S 3S 2S AS',
      'done: S S S S S S S',
    ]);
    const rambling = [
      move(1, 2, 2),
      move(0, 3),
      move(2, 1, 2),
      move(3, 0),
      move(1, 4, 6),
      move(4, 0, 6),
    ];
    expect(status(play(game, ...rambling))).toBe('won');
    const short = runToEnd(shorten(fullLayout(game.table), rambling.map(stepCode)));
    expect(short.map(stepOf)).toEqual([move(1, 0, 6)]);
  });

  test('and their loops, also one that only swaps two equal cards', () => {
    const game = position([
      '1: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S',
      '2: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S',
      '3: 2S AS',
      '4: AS',
      'done: S S S S S S',
    ]);
    const swap = [move(2, 4), move(3, 2), move(4, 3)];
    const short = runToEnd(shorten(fullLayout(game.table), [...swap, move(2, 1, 2)].map(stepCode)));
    expect(short.map(stepOf)).toEqual([move(2, 1, 2)]);
  });
});

describe('budgets', () => {
  test('maxNodes gives one answer, also when searches take turns, and reads no clock', () => {
    const games = [dealt(4, 21), dealt(4, 22)];
    const alone = games.map((game) => solve(game, PLENTY));
    const clock = vi.spyOn(performance, 'now');
    const [first, second] = games.map((game) => solveTask(game, PLENTY));
    expect([first!.next().done, second!.next().done]).toEqual([false, false]);
    expect([runToEnd(first!), runToEnd(second!)]).toEqual(alone);
    expect(clock).not.toHaveBeenCalled();
  });

  test('the search stops close to maxNodes, and pauses often on the way', () => {
    const meter = new Meter({ maxNodes: 1_000_000 });
    const task = solveWithin(hopeless(), meter);
    let longestSlice = 0;
    for (let before = 0; !task.next().done; before = meter.nodes) {
      longestSlice = Math.max(longestSlice, meter.nodes - before);
    }
    expect(longestSlice).toBeLessThan(40_000);
    expect(meter.nodes / 1_000_000).toBeCloseTo(1, 1);
  });

  test.each([
    [{ maxMs: 50 }, 50],
    [{ maxMs: 50, maxNodes: 1e9 }, 50],
    [undefined, 10_000],
  ])('%j stops when the clock says so', (budget, limit) => {
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => (now += limit / 50));
    expect(solve(hopeless(), budget)).toEqual({ verdict: 'unknown' });
    expect(now / limit).toBeCloseTo(1, 1);
  });

  test.each([{ maxNodes: 0 }, { maxNodes: 10 }, { maxMs: 0 }])(
    '%j is too little to tell',
    (budget) => {
      expect(solve(dealt(1, 1), budget)).toEqual({ verdict: 'unknown' });
    },
  );

  test.each([
    [{ maxMs: -1 }, 'maxMs must be a number from 0 up, not -1'],
    [{ maxNodes: NaN }, 'maxNodes must be a number from 0 up, not NaN'],
    [{ maxMs: '100' }, 'maxMs must be a number from 0 up, not a value of type string'],
    [1000, 'The budget must be an object'],
    [null, 'The budget must be an object'],
  ])('%j is refused', (budget, message) => {
    expect(() => solve(dealt(1, 1), budget as never)).toThrow(message);
  });
});
