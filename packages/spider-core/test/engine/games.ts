import { vi } from 'vitest';
import { casualPlay } from '../../bench/casual-player';
import {
  formatPosition,
  hint,
  legalMoves,
  newGame,
  reduce,
  view,
  whyNot,
  type Game,
  type Suits,
} from '../../src';
import type { Step } from '../../src/rules/action';
import { seeded } from '../../src/search/numbers';
import { play, position } from '../positions';

export type Random = () => number;

export const pick = <T>(items: readonly T[], random: Random) =>
  items[Math.floor(random() * items.length)]!;

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  return items
    .map((item) => ({ item, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
}

export function legalSteps(game: Game): Step[] {
  return whyNot(game, { type: 'deal' })
    ? legalMoves(game)
    : [...legalMoves(game), { type: 'deal' }];
}

/** Up to `count` random moves and deals. */
export function wander(game: Game, count: number, random: Random): Game {
  for (; count > 0 && legalSteps(game).length > 0; count--) {
    game = reduce(game, pick(legalSteps(game), random));
  }
  return game;
}

/** Follows hints for up to `limit` actions. Throws if one is refused or a position comes back. */
export function followHints(
  game: Game,
  limit = Infinity,
  isDone: (game: Game) => boolean = () => false,
) {
  const games = [game];
  const hints = [hint(game)];
  const seen = new Set([formatPosition(game)]);
  for (let action; (action = hints.at(-1)!.action) && games.length <= limit && !isDone(game);) {
    game = play(game, action);
    if (seen.has(formatPosition(game))) throw new Error(`came back to\n${formatPosition(game)}`);
    seen.add(formatPosition(game));
    games.push(game);
    hints.push(hint(game));
  }
  return { games, hints };
}

export const dealt = (suits: Suits, deal: number) => newGame({ suits, deal });

/** The casual player's game of a deal, or its first steps. */
export const casual = (suits: Suits, deal: number, steps = Infinity): Game =>
  [...casualPlay(dealt(suits, deal), seeded(deal))].slice(0, steps).at(-1)!;

/**
 * A position with two or three runs left. Most columns end in odd ranks, which do not go on each
 * other, so that many of these positions are lost and have few enough moves for brute force.
 */
export function endgame(random: Random): Game {
  const suits = pick(['SSSSSSSS', 'SHSHSHSH', 'SHDCSHDC'], random);
  const deals = random() < 0.3 ? 1 : 0;
  const runs = deals > 0 || random() < 0.5 ? 3 : 2;
  const cards = [...suits.slice(0, runs)].flatMap((suit) =>
    [...'A23456789TJQK'].map((rank) => rank + suit),
  );
  const oddFirst = shuffled(cards, random)
    .map((card) => ({ card, order: 'A3579JK'.includes(card[0]!) || random() < 0.1 ? 0 : 1 }))
    .sort((a, b) => a.order - b.order)
    .map(({ card }) => card);
  const stock = oddFirst.splice(0, 10 * deals);
  const columns = oddFirst.splice(0, 10).map((card) => [card]);
  for (const card of oddFirst) {
    pick(
      columns.filter(({ length }) => length < 6),
      random,
    ).unshift(card);
  }
  return position([
    ...columns.map((column, index) => {
      const down = Math.floor(random() * column.length);
      const hidden = down > 0 ? `[${column.slice(0, down).join(' ')}]` : '';
      return `${index + 1}: ${hidden} ${column.slice(down).join(' ')}`;
    }),
    `stock: ${stock.join(' ')}`,
    `done: ${[...suits.slice(runs)].join(' ')}`,
  ]);
}

export const faceDown = (game: Game) =>
  view(game)
    .columns.flat()
    .filter(({ face }) => !face).length;

/** `hint` from modules that have remembered nothing. */
export async function coldHint() {
  vi.resetModules();
  return (await import('../../src/hint/hint')).hint;
}

/** The same game to the player's eye, history included, with the unseen cards shuffled. */
export function withHiddenShuffled(game: Game, random: Random): Game {
  const { columns, stock } = game.table;
  const hidden = [...columns.flatMap(({ cards, down }) => cards.slice(0, down)), ...stock];
  const faces = shuffled(hidden, random);
  const swapped = new Map(hidden.map(({ id }, index) => [id, { ...faces[index]!, id }]));
  const swap = (_: string, value: { id?: number }) => swapped.get(value?.id ?? -1) ?? value;
  return { ...JSON.parse(JSON.stringify(game), swap), deal: null };
}
