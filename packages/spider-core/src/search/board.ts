import { COLUMNS, type Table } from '../rules/table';
import { cardCode, countOf, DEAL, fromOf, toOf } from './codes';
import type { Costs } from './costs';
import { EMPTY, Piles } from './piles';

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

/** The position that a search is looking at: ten pile numbers and a place in the stock. */
export class Board {
  readonly piles: Piles;
  readonly columns = new Int32Array(COLUMNS);
  stock: readonly number[] = [];
  /** How many cards of the stock have been dealt. */
  dealt = 0;

  constructor(costs: Costs) {
    this.piles = new Piles(costs);
  }

  load({ columns, stock }: Layout): void {
    const { piles } = this;
    for (let column = 0; column < COLUMNS; column++) {
      const { cards, down } = columns[column]!;
      let pile = EMPTY;
      for (let index = 0; index < cards.length; index++) {
        const card = cards[index]!;
        pile = index < down ? piles.coverFaceDown(pile, card) : piles.cover(pile, card, 1);
      }
      this.columns[column] = pile;
    }
    this.stock = stock;
    this.dealt = 0;
  }

  layout(): Layout {
    const { under, last, run, down, size } = this.piles;
    const columns: Layout['columns'] = [];
    for (const top of this.columns) {
      const cards = new Array<number>(size[top]!);
      for (let pile = top, index = cards.length; pile !== EMPTY; pile = under[pile]!) {
        for (let up = 0; up < (run[pile]! || 1); up++) cards[--index] = last[pile]! + up;
      }
      columns.push({ cards, down: down[top]! });
    }
    return { columns, stock: this.stock.slice(this.dealt) };
  }

  /** Plays a legal step. */
  play(step: number): void {
    const { piles, columns } = this;
    if (step === DEAL) {
      for (let column = 0; column < COLUMNS; column++) {
        columns[column] = piles.put(columns[column]!, this.stock[this.dealt++]!, 1);
      }
      return;
    }
    const source = columns[fromOf(step)]!;
    columns[toOf(step)] = piles.put(columns[toOf(step)]!, piles.last[source]!, countOf(step));
    columns[fromOf(step)] = piles.take(source, countOf(step));
  }

  dealsLeft(): number {
    return (this.stock.length - this.dealt) / COLUMNS;
  }

  empties(): number {
    let empties = 0;
    for (let column = 0; column < COLUMNS; column++) if (this.columns[column] === EMPTY) empties++;
    return empties;
  }

  /** The sum over the columns of one of the piles' fields. */
  total(field: Int32Array): number {
    let sum = 0;
    for (let column = 0; column < COLUMNS; column++) sum += field[this.columns[column]!]!;
    return sum;
  }

  cards(): number {
    return this.total(this.piles.size);
  }

  faceDown(): number {
    return this.total(this.piles.down);
  }

  cost(): number {
    return this.total(this.piles.cost) + this.piles.costs.empties[this.empties()]!;
  }

  canDeal(): boolean {
    return this.dealsLeft() > 0 && (this.empties() === 0 || this.cards() < COLUMNS);
  }

  isWon(): boolean {
    return this.dealsLeft() === 0 && this.empties() === COLUMNS;
  }
}
