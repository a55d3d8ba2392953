import type { Table } from '../rules/table';
import { cardCode } from './codes';

/** A position in card codes: all that a search is told about a game. */
export interface Layout {
  columns: { cards: number[]; down: number }[];
  stock: number[];
}

export function fullLayout({ columns, stock }: Table): Layout {
  return {
    columns: columns.map(({ cards, down }) => ({ cards: cards.map(cardCode), down })),
    stock: stock.map(cardCode),
  };
}
