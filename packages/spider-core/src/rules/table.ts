import { aceToKing, KING, type Card, type Identity, type Suit } from './card';

export const COLUMNS = 10;
export const MAX_DEALS = 5;
export const RUNS_TO_WIN = 8;

export interface Column<C = Card> {
  /** From the first dealt to the last. */
  readonly cards: readonly C[];
  /** How many of the first cards lie face down. */
  readonly down: number;
}

/** Something that happened by itself after an action. */
export interface TableEvent {
  readonly kind: 'turn' | 'finish';
  readonly column: number;
  /** The place in the history of the action that caused it, from 0. */
  readonly step: number;
}

export interface Table {
  readonly columns: readonly Column[];
  /** In dealing order. */
  readonly stock: readonly Card[];
  /** Finished runs, oldest first, each from King to Ace. */
  readonly done: readonly (readonly Card[])[];
  /** All that undo needs besides the actions. A card turns once, so this stays short. */
  readonly events: readonly TableEvent[];
}

export function setTable(
  columns: readonly Column<Identity>[],
  stock: readonly Identity[],
  done: readonly Suit[],
): Table {
  let id = 0;
  const numbered = (cards: readonly Identity[]): Card[] =>
    cards.map(({ rank, suit }) => ({ id: id++, rank, suit }));
  return {
    columns: columns.map(({ cards, down }) => ({ cards: numbered(cards), down })),
    stock: numbered(stock),
    done: done.map((suit) => numbered(aceToKing(suit).reverse())),
    events: [],
  };
}

/** Whether `card` continues a same-suit run that ends in `parent`. */
export function continuesRun(parent: Identity, card: Identity): boolean {
  return parent.suit === card.suit && parent.rank === card.rank + 1;
}

/** How many cards at the end of the column can move together. */
export function runLength({ cards, down }: Column<Identity>): number {
  if (cards.length === 0) return 0;
  let first = cards.length - 1;
  while (first > down && continuesRun(cards[first - 1]!, cards[first]!)) first--;
  return cards.length - first;
}

export function endsInFinishedRun(column: Column<Identity>): boolean {
  return column.cards.at(-1)?.rank === 1 && runLength(column) === KING;
}

export function isWon(table: Table): boolean {
  return table.done.length === RUNS_TO_WIN;
}
