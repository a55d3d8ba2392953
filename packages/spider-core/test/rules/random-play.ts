import fc from 'fast-check';
import { expect } from 'vitest';
import { legalMoves, newGame, reduce, type Action, type Game } from '../../src';
import { faceOf, packOf } from '../../src/rules/card';
import { runLength } from '../../src/rules/table';
import { position, readCase } from '../positions';

const numbered = fc
  .record({ suits: fc.constantFrom(1, 2, 4), deal: fc.integer({ min: 1, max: 2_147_483_647 }) })
  .map(newGame);
// Random play seldom finishes a run in a fresh deal, so some games start from late positions.
const late = fc.constantFrom<Game>(
  ...JSON.parse(readCase('rules.json')).cases.map((rule: { position: string[] }) =>
    position(rule.position),
  ),
);
const ending = fc.constant(
  position('1: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S\n2: [AS] 2S\ndone: S S S S S S S'),
);

function choose(game: Game, choice: number): Action {
  const type = (['undo', 'undo', 'redo', 'deal'] as const)[choice % 16];
  if (type) return { type };
  const all = legalMoves(game);
  const whole = all.filter(({ from, count }) => count === runLength(game.table.columns[from]!));
  const moves = choice % 3 === 0 ? all : whole;
  return moves[(choice >> 4) % moves.length] ?? { type: 'deal' };
}

/** Every state of a randomly played game, from the first. */
export const playedGames = fc
  .tuple(
    fc.oneof(numbered, numbered, late, late, ending),
    fc.array(fc.noBias(fc.nat()), { maxLength: 120, size: 'max' }),
  )
  .map(([first, choices]) => {
    const games = [first];
    for (const choice of choices) games.push(reduce(games.at(-1)!, choose(games.at(-1)!, choice)));
    return [...new Set(games)];
  });

export function expectWholePack({ suits, table }: Game) {
  const cards = [...table.columns.flatMap(({ cards }) => cards), table.stock, ...table.done].flat();
  expect(cards.map(faceOf).sort().join()).toBe(packOf(suits).map(faceOf).sort().join());
  expect(new Set(cards.map(({ id }) => id)).size).toBe(104);
  expect(table.columns.every(({ cards, down }) => down < Math.max(1, cards.length))).toBe(true);
}
