import { aceToKing, packOf, type Suits } from '../rules/card';
import type { Table } from '../rules/table';
import { CARD_CODES, cardCode, UNSEEN } from '../search/codes';
import type { Layout } from '../search/layout';

/** What the player sees or can work out. The planner gets nothing else, so it cannot cheat. */
export interface Sight {
  suits: Suits;
  layout: Layout;
  /** By card code: how many of that card lie face down or in the stock. */
  unseen: number[];
}

export function sightOf(suits: Suits, { columns, stock, done }: Table): Sight {
  const unseen = new Array<number>(CARD_CODES).fill(0);
  for (const card of packOf(suits)) unseen[cardCode(card)]!++;
  for (const run of done) for (const card of aceToKing(run[0]!.suit)) unseen[cardCode(card)]!--;
  for (const { cards, down } of columns) {
    for (const card of cards.slice(down)) unseen[cardCode(card)]!--;
  }
  const layout = {
    columns: columns.map(({ cards, down }) => ({
      cards: cards.map((card, index) => (index < down ? UNSEEN : cardCode(card))),
      down,
    })),
    stock: stock.map(() => UNSEEN),
  };
  return { suits, layout, unseen };
}

export function seesAll({ layout }: Sight): boolean {
  return layout.stock.length === 0 && layout.columns.every(({ down }) => down === 0);
}
