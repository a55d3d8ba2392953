// A position in a link: twelve piles, each a digit and then a letter for each card.
import { aceToKing, faceOf, type Identity, type Suit } from '../rules/card';
import type { Game } from '../rules/game';
import { COLUMNS, type Table } from '../rules/table';
import { readPosition } from './read-position';
import type { Result } from './result';

// Links are out in the world: never change these two orders.
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const SUITS: readonly Suit[] = ['S', 'H', 'D', 'C'];
const FACES = /* @__PURE__ */ SUITS.flatMap(aceToKing).map(faceOf);

/** The columns, the stock, and the King of each finished run. The digit counts face-down cards. */
export function writeCards({ columns, stock, done }: Table): string {
  const pile = (cards: readonly Identity[], down = 0): string =>
    down + cards.map((card) => LETTERS[FACES.indexOf(faceOf(card))]).join('');
  return [
    ...columns.map(({ cards, down }) => pile(cards, down)),
    pile(stock),
    pile(done.map((run) => run[0]!)),
  ].join('');
}

/** Takes twelve piles. It goes by way of position text, whose reader checks that they make a game. */
export function readCards(text: string): Result<Game> {
  const piles = text.split(/(?=\d)/).map(([down, ...letters]) => ({
    down: Number(down),
    faces: letters.map((letter) => FACES[LETTERS.indexOf(letter)]!),
  }));
  const columns = piles.slice(0, COLUMNS).map(({ down, faces }, index) => {
    return `${index + 1}: [${faces.slice(0, down).join(' ')}] ${faces.slice(down).join(' ')}`;
  });
  const [stock, kings] = piles.slice(COLUMNS).map(({ faces }) => faces);
  const done = kings!.map((face) => face.replace('K', ''));
  return readPosition(
    [...columns, `stock: ${stock!.join(' ')}`, `done: ${done.join(' ')}`].join('\n'),
  );
}
