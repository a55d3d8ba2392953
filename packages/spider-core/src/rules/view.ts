import { faceOf, type Face, type Suit, type Suits } from './card';
import type { Game } from './game';
import { COLUMNS } from './table';

export interface CardView {
  /** Stays with the card for the whole game, and says nothing about its face. */
  id: number;
  /** Missing while the card lies face down. */
  face?: Face;
}

export interface GameView {
  suits: Suits;
  /** Null for a game from position text. */
  deal: number | null;
  /** Ten columns, each from its first-dealt card to its last. */
  columns: CardView[][];
  dealsLeft: number;
  /** The suit of each finished run, oldest first. */
  done: Suit[];
  moves: number;
}

/** What the player sees. */
export function view(game: Game): GameView {
  const { suits, deal, table, moves } = game;
  return {
    suits,
    deal,
    columns: table.columns.map(({ cards, down }) =>
      cards.map((card, index) =>
        index < down ? { id: card.id } : { id: card.id, face: faceOf(card) },
      ),
    ),
    dealsLeft: table.stock.length / COLUMNS,
    done: table.done.map((run) => run[0]!.suit),
    moves,
  };
}

/** The cards that are in no column: the stock in dealing order, and each finished run. */
export function viewPiles(game: Game): { stock: CardView[]; done: Required<CardView>[][] } {
  const { table } = game;
  return {
    stock: table.stock.map(({ id }) => ({ id })),
    done: table.done.map((run) => run.map((card) => ({ id: card.id, face: faceOf(card) }))),
  };
}
