import type { Game } from '../../src';
import { RANK_LETTERS, type Suit } from '../../src/rules/card';
import { gameFrom } from '../../src/rules/game';
import { setTable } from '../../src/rules/table';

const cardsOf = (text: string) =>
  (text.match(/\w\w/g) ?? []).map(([rank, suit]) => ({
    rank: RANK_LETTERS.indexOf(rank!) + 1,
    suit: suit as Suit,
  }));

/** A game with just these columns, such as `[2S] 7H`, and a King in each of the others. */
export function columns(...texts: string[]): Game {
  const table = Array.from({ length: 10 }, (_, index) => texts[index] ?? 'KC').map((text) => ({
    cards: cardsOf(text),
    down: cardsOf(/\[.*\]/.exec(text)?.[0] ?? '').length,
  }));
  return gameFrom(4, null, setTable(table, [], []));
}
