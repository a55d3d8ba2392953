import type { Move } from './action';
import { KING, type Card } from './card';
import type { Game } from './game';
import { whyNot } from './refusal';
import { continuesRun, runLength, type Column } from './table';

/** The column in which each piece lies, and how they got there. */
interface Arrangement {
  places: number[];
  moves: Move[];
}

/** The same-suit runs that the cards are made of, or null unless they descend by one. */
function piecesOf(cards: readonly Card[]): Card[][] | null {
  const pieces: Card[][] = [];
  for (const [index, card] of cards.entries()) {
    const parent = cards[index - 1];
    if (parent && parent.rank !== card.rank + 1) return null;
    if (parent?.suit === card.suit) pieces.at(-1)!.push(card);
    else pieces.push([card]);
  }
  return pieces;
}

/** Whether a piece may rest on a column: never on a card still unseen, nor to finish a run there. */
function canRest(column: Column, piece: readonly Card[]): boolean {
  const parent = column.cards.at(-1);
  if (!parent) return true;
  if (column.down === column.cards.length || parent.rank !== piece[0]!.rank + 1) return false;
  return !continuesRun(parent, piece[0]!) || runLength(column) + piece.length < KING;
}

/**
 * The fewest legal moves that carry the last `count` cards of a column, which descend in any suits,
 * to another column. Only those cards move, by way of empty columns and free cards. Null if there
 * is no such way.
 */
export function routeOf(
  game: Game,
  move: { from: number; to: number; count: number },
): Move[] | null {
  const { from, to, count } = move;
  const direct: Move = { type: 'move', from, to, count };
  const refusal = whyNot(game, direct);
  if (refusal !== 'broken-run') return refusal ? null : [direct];

  const { cards, down } = game.table.columns[from]!;
  const pieces = piecesOf(cards.slice(-count));
  const bases = game.table.columns.map((column, index) =>
    index === from ? { cards: cards.slice(0, -count), down } : column,
  );
  if (!pieces || !canRest(bases[to]!, pieces[0]!)) return null;
  const rests = pieces.map((piece) => [...bases.keys()].filter((at) => canRest(bases[at]!, piece)));

  // One spare empty column is as good as another.
  const names = bases.map((base, column) =>
    base.cards.length > 0 || column === to ? column : '_',
  );
  const keyOf = (places: number[]): string =>
    places.map((place, piece) => (place === places[piece - 1] ? '^' : names[place])).join('');

  const queue: Arrangement[] = [{ places: pieces.map(() => from), moves: [] }];
  const seen = new Set([keyOf(queue[0]!.places)]);
  for (const { places, moves } of queue) {
    if (places.every((place) => place === to)) return moves;
    for (const [piece, place] of places.entries()) {
      if (places[piece + 1] === place) continue;
      const targets = rests[piece]!.filter((column) => !places.includes(column));
      if (piece > 0 && places[piece - 1] !== place) targets.push(places[piece - 1]!);
      for (const target of targets) {
        const next = places.map((other, index) => (index === piece ? target : other));
        const key = keyOf(next);
        if (seen.has(key)) continue;
        seen.add(key);
        const step: Move = { type: 'move', from: place, to: target, count: pieces[piece]!.length };
        queue.push({ places: next, moves: [...moves, step] });
      }
    }
  }
  return null;
}
