import { describe, expect, test } from 'vitest';
import { routeOf, view, type Game, type Move } from '../../src';
import { gameFrom } from '../../src/rules/game';
import { whyNotStep } from '../../src/rules/refusal';
import { editableCopy, playStep } from '../../src/rules/steps';
import { setTable, type Table } from '../../src/rules/table';
import { seeded } from '../../src/search/numbers';
import { pick, type Random } from '../engine/games';
import { move, play, position } from '../positions';

const idsOf = ({ columns }: Table) => columns.map(({ cards }) => cards.map(({ id }) => id));

/** The table as if the run had been lifted whole. */
function carried({ table }: Game, { from, to, count }: Move) {
  const columns = idsOf(table);
  columns[to]!.push(...columns[from]!.splice(-count));
  return columns;
}

/** The fewest legal moves of the run's cards, split anywhere, that use no card turned on the way. */
function fewestMoves(game: Game, wanted: Move): number | null {
  const { cards, down } = game.table.columns[wanted.from]!;
  const run = cards.slice(-wanted.count);
  const hidden = cards[down - 1];
  const goal = JSON.stringify(carried(game, wanted));
  const seen = new Set<string>();
  const queue: [Table, number][] = [[game.table, 0]];
  for (const [table, moves] of queue) {
    if (JSON.stringify(idsOf(table)) === goal) return moves;
    for (const card of run) {
      const from = table.columns.findIndex((column) => column.cards.includes(card));
      const count = [...table.columns[from]!.cards].reverse().indexOf(card) + 1;
      table.columns.forEach((column, to) => {
        if (hidden && column.cards.at(-1) === hidden) return;
        if (whyNotStep(table, move(from, to, count))) return;
        const next = editableCopy(table);
        playStep(next, move(from, to, count), 0);
        const key = JSON.stringify(idsOf(next));
        if (!seen.has(key)) queue.push([next, moves + 1]);
        seen.add(key);
      });
    }
  }
  return null;
}

/** A run of three to five cards in column 0, and a few places to put them. */
function puzzle(random: Random): [Game, Move] {
  const card = (rank: number) => ({ rank, suit: pick(['S', 'H', 'D'] as const, random) });
  const count = pick([3, 4, 5], random);
  const base = pick([[], [card(pick([6, 7, 8, 13], random))]], random);
  const run = Array.from({ length: count }, (_, index) => card(8 - index));
  const columns = [
    { cards: [...base, ...run], down: pick([0, base.length], random) },
    { cards: pick([[], [card(9)], [card(9)], [card(10)]], random), down: 0 },
    ...Array.from({ length: 8 }, (_, index) => ({
      cards:
        index < 2 && random() < 0.5 ? [] : [card(pick([1, 1, 1, 1, 1, 5, 6, 7, 8, 9], random))],
      down: 0,
    })),
  ];
  return [gameFrom(4, null, setTable(columns, [], [])), move(0, 1, count)];
}

describe('routeOf', () => {
  test('finds a way exactly when brute force does, as short, and leaves all else as it was', () => {
    const random = seeded(13);
    const lengths = Array.from({ length: 150 }, () => {
      const [game, wanted] = puzzle(random);
      const route = routeOf(game, wanted);
      expect(route?.length ?? null).toBe(fewestMoves(game, wanted));
      if (route) expect(idsOf(play(game, ...route).table)).toEqual(carried(game, wanted));
      return route?.length ?? 0;
    });
    for (const length of [0, 1, 3, 5, 7]) expect(lengths).toContain(length);
  });

  const hearts = '1: KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H';
  const rest = ['4: [KS QS JS TS 9S] 8S', '5: 7S', '6: 6S', '7: 5S', '8: AS', 'done: S S S H H H'];

  test('does not park a card where it would finish a run', () => {
    const full = [hearts, '2: 2S AH', '3: 3S', '9: 4S', ...rest.slice(1), '4: [KS QS JS] 9S'];
    expect(routeOf(position([...full, '10: TS 8S']), move(1, 2, 2))).toBeNull();
  });

  const game = position([hearts, '2: 2S AH', '3: 3S', '9: 4S', ...rest]);

  test('goes by way of an empty column', () => {
    const route = routeOf(game, move(1, 2, 2))!;
    expect(route).toEqual([move(1, 9), move(1, 2), move(9, 2)]);
    expect(view(play(game, ...route)).done).toHaveLength(6);
  });

  test.each([
    ['the wrong rank', move(1, 4, 2)],
    ['its own column', move(1, 1, 2)],
    ['a face-down card', move(3, 9, 2)],
    ['more cards than there are', move(1, 2, 3)],
    ['no such column', move(1, 10, 2)],
    ['a fraction of a card', move(1, 2, 1.5)],
  ])('is null for %s', (_, wanted) => expect(routeOf(game, wanted)).toBeNull());

  test('is null for cards that do not descend by one', () => {
    expect(
      routeOf(position([hearts, '2: 3S AH', '3: 2S', '9: 4S', ...rest]), move(1, 8, 2)),
    ).toBeNull();
  });
});
