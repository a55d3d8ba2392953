import { describe, expect, test, vi } from 'vitest';
import {
  formatPosition,
  hint,
  legalMoves,
  loadGame,
  reduce,
  saveGame,
  status,
  view,
  type Game,
  type Hint,
  type Move,
} from '../../src';
import { explain } from '../../src/hint/explain';
import { hintTask } from '../../src/hint/hint';
import { Planner } from '../../src/hint/planner';
import type { SearchSize } from '../../src/hint/search-budget';
import { fullLayout } from '../../src/search/board';
import { stepCode, stepOf } from '../../src/search/codes';
import { withoutEarlyMoves } from '../../src/search/shorten';
import { seeded } from '../../src/search/numbers';
import { runToEnd } from '../../src/search/task';
import { solveTask } from '../../src/solve/solve';
import { move, play, position, readCase } from '../positions';
import {
  coldHint,
  dealt,
  endgame,
  faceDown,
  followHints,
  pick,
  wander,
  withHiddenShuffled,
} from './games';

// The same planning with a tenth of the work is quicker, and more prone to change its mind.
vi.mock('../../src/hint/search-budget', async (original) => {
  const { budgetAt } = await original<typeof import('../../src/hint/search-budget')>();
  const less = <T extends SearchSize>(size: T) => ({
    ...size,
    positions: Math.ceil(size.positions / 10),
    judged: Math.ceil(size.judged / 10),
  });
  return {
    budgetAt(age, suits) {
      const { lookAhead, ...budget } = budgetAt(age, suits);
      return {
        ...less(budget),
        lastResort: budget.lastResort / 10,
        lookAhead: lookAhead && {
          turn: { ...lookAhead.turn, rounds: lookAhead.turn.rounds.map(less) },
          deal: lookAhead.deal && { ...lookAhead.deal, rounds: lookAhead.deal.rounds.map(less) },
        },
      };
    },
  };
});

const empties = (game: Game) => view(game).columns.filter(({ length }) => length === 0).length;

describe('fairness', () => {
  test.each([1, 2, 4] as const)('hidden cards never change the hint at %i suits', async (suits) => {
    const random = seeded(suits);
    const { games } = followHints(dealt(suits, 40 + suits), 45);
    const samples = games.filter((_, index) => index % 3 === 0);
    samples.push(wander(games[10]!, 4, random), wander(games[30]!, 30, random));
    const otherHint = await coldHint();
    // Backwards, so that the answers also cannot rest on what was asked before.
    for (const game of samples.reverse()) {
      const other = withHiddenShuffled(game, random);
      expect(formatPosition(other)).not.toBe(formatPosition(game));
      expect(otherHint(other)).toEqual(hint(game));
    }
  });

  test('a saved game, and a hint made between the slices of other searches, give the same', async () => {
    const game = wander(dealt(4, 77), 14, seeded(1));
    const loaded = loadGame(saveGame(game));
    const expected = (await coldHint())(loaded.ok ? loaded.value : dealt(1, 1));
    const others = [hintTask(dealt(2, 78)), solveTask(dealt(4, 14934))];
    for (const other of others) expect(other.next().done).toBe(false);
    const task = hintTask(game);
    let slice;
    while (!(slice = task.next()).done) others[1]!.next();
    expect(slice.value).toEqual(expected);
    expect(runToEnd<unknown>(others[0]!)).toEqual((await coldHint())(dealt(2, 78)));
  });
});

/** Checks that each reason came true after the number of steps that it gave. */
function expectTruthful(games: Game[], hints: Hint[]) {
  for (const [index, { reason, steps, suit }] of hints.entries()) {
    const [now, then] = [games[index]!, games[index + steps]];
    if (!then) continue;
    const last = hints[index + steps - 1]?.action;
    const landed = last?.type === 'move' ? view(then).columns[last.to]!.slice(-last.count - 1) : [];
    const cameTrue = {
      'turns-card': faceDown(then) < faceDown(now),
      'finishes-run': view(then).done[view(now).done.length] === suit,
      'empties-column': empties(then) > empties(now),
      'joins-suit': landed.length > 1 && landed.every(({ face }) => face?.[1] === suit),
      'fills-column': empties(then) < empties(now),
      tidies: faceDown(then) === faceDown(now) && hints[index + steps]!.action !== null,
      deal: view(then).dealsLeft < view(now).dealsLeft,
      wins: status(then) === 'won',
      'history-full': false,
      won: status(now) === 'won',
      'dead-end': view(now).dealsLeft === 0,
      'nothing-found': view(now).dealsLeft === 0,
    }[reason];
    expect(cameTrue, `${reason} in ${steps}\n${formatPosition(now)}`).toBe(true);
    if (reason === 'turns-card' && steps > 1 && last?.type === 'move') {
      const { id } = view(games[index + steps - 1]!).columns[last.from]!.at(-last.count)!;
      const cards = view(now).columns[last.from]!;
      const count = cards.length - cards.findIndex((card) => card.id === id);
      const atOnce = reduce(now, { ...last, count });
      expect(faceDown(atOnce), `needless steps\n${formatPosition(now)}`).toBe(faceDown(now));
    }
  }
}

describe('following hints', () => {
  test.each([1, 2, 4] as const)('ends a %i-suit game, with true reasons', (suits) => {
    const { games, hints } = followHints(dealt(suits, 40 + suits));
    expect(view(games.at(-1)!).dealsLeft).toBe(0);
    expectTruthful(games, hints);
  });

  test('ends, and repeats nothing, after moves and undos of the player’s own', () => {
    const random = seeded(9);
    for (let round = 0; round < 40; round++) {
      let game = followHints(endgame(random), 3).games.at(-1)!;
      for (let own = 0; own < round % 12; own++) {
        game = reduce(game, pick([...legalMoves(game), { type: 'undo' } as const], random));
      }
      const { games, hints } = followHints(game);
      expectTruthful(games, hints);
    }
  });

  test('after aimless moves among empty columns, plans only for the last few positions', () => {
    const random = seeded(4);
    let game = position(JSON.parse(readCase('hints.json')).cases[4].position);
    while (game.cursor < 125) game = reduce(game, pick(legalMoves(game), random));
    const plan = vi.spyOn(Planner.prototype, 'plan');
    expect(hint(game).action).not.toBeNull();
    expect(plan.mock.calls.length).toBeGreaterThan(0);
    expect(plan.mock.calls.length).toBeLessThan(25);
    plan.mockRestore();
  });

  test('wins after hundreds of idle moves', () => {
    let game = position([
      '1: KS QS JS TS 9S 8S',
      '2: 4S 7S 6S 5S',
      '3: AS 3S 2S',
      'done: S S S S S S S',
    ]);
    const random = seeded(3);
    while (game.cursor < 300) {
      const next = reduce(game, pick(legalMoves(game), random));
      if (status(next) !== 'won') game = next;
    }
    expect(followHints(game, 20).hints.at(-1)).toEqual({ action: null, reason: 'won', steps: 0 });
  });
});

describe('reasons', () => {
  const game = position([
    '1: [KS] QS 5H',
    '2: 6S',
    '3: 6H',
    '4: KH QH JH TH 9H 8H 7H',
    '5: [JS TS 9S] 4H 3H 2H AH',
    '6: [8S 7S 5S 4S 3S] 2S',
    '7: AS',
    'done: S S S H H H',
  ]);
  const deal = { type: 'deal' } as const;
  const reasonsAlong = (start: Game, plan: Move[]) =>
    plan.map((_, played) => {
      const { reason, steps } = explain(play(start, ...plan.slice(0, played)).table, plan, played);
      return `${reason} ${steps}`;
    });

  test.each([
    [[move(0, 2)], { reason: 'joins-suit', steps: 1, suit: 'H' }],
    [[move(0, 1), move(0, 7)], { reason: 'turns-card', steps: 2 }],
    [[move(6, 5), move(0, 1)], { reason: 'empties-column', steps: 1 }],
    [[move(3, 7), move(7, 3), move(0, 2)], { reason: 'tidies', steps: 2 }],
    [[move(3, 7), move(0, 1), deal], { reason: 'fills-column', steps: 1 }],
    [[move(0, 1), deal], { reason: 'tidies', steps: 1 }],
    [[deal], { reason: 'deal', steps: 1 }],
  ])('%j', (plan, goal) => {
    expect(explain(game.table, plan)).toEqual({ action: plan[0], ...goal });
  });

  test('the count runs down past a column that was only borrowed', () => {
    const start = position([
      '1: [KS] QS 8S 7H',
      '2: 9H',
      '3: KH QH JH TH 9S 8H 6H 5H 4H 3H 2H AH',
      '4: JS TS 7S 6S 5S 4S 3S 2S AS',
      'done: S S S H H H',
    ]);
    expect(reasonsAlong(start, [move(0, 4), move(0, 1), move(4, 1), move(0, 4)])).toEqual([
      'turns-card 4',
      'turns-card 3',
      'turns-card 2',
      'turns-card 1',
    ]);
  });

  test('a move is not said to lead to a card that could be turned at once', () => {
    expect(reasonsAlong(game, [move(4, 7, 2), move(5, 8)])).toEqual(['tidies 1', 'turns-card 1']);
  });

  test('a move that can wait until the card is turned is left out', () => {
    const needed = (...plan: Move[]) =>
      withoutEarlyMoves(fullLayout(game.table), plan.map(stepCode)).map(stepOf);
    expect(needed(move(0, 2), move(5, 7))).toEqual([move(5, 7)]);
    expect(needed(move(0, 2), move(0, 7))).toEqual([move(0, 2), move(0, 7)]);
    expect(needed(move(6, 7), move(5, 6))).toEqual([move(6, 7), move(5, 6)]);
  });

  test('a finished run goes before the card that it uncovers', () => {
    const ready = play(game, move(0, 2), move(2, 3, 2));
    expect(explain(ready.table, [move(4, 3, 4)])).toMatchObject({
      reason: 'finishes-run',
      suit: 'H',
    });
  });
});
