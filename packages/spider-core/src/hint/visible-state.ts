import { aceToKing, packOf, type Suits } from '../rules/card';
import { COLUMNS, type Table } from '../rules/table';
import type { Board, Layout } from '../search/board';
import { CARD_CODES, cardCode, DEAL, UNSEEN } from '../search/codes';

/** What the player sees or can work out. The planner gets nothing else, so it cannot cheat. */
export interface VisibleState {
  suits: Suits;
  layout: Layout;
  /** By card code: how many of that card lie face down or in the stock. */
  unseen: number[];
}

export function layoutInSight({ columns, stock }: Table): Layout {
  return {
    columns: columns.map(({ cards, down }) => ({
      cards: cards.map((card, index) => (index < down ? UNSEEN : cardCode(card))),
      down,
    })),
    stock: stock.map(() => UNSEEN),
  };
}

export function visibleStateOf(suits: Suits, table: Table): VisibleState {
  const { columns, done } = table;
  const unseen = new Array<number>(CARD_CODES).fill(0);
  for (const card of packOf(suits)) unseen[cardCode(card)]!++;
  for (const run of done) for (const card of aceToKing(run[0]!.suit)) unseen[cardCode(card)]!--;
  for (const { cards, down } of columns) {
    for (const card of cards.slice(down)) unseen[cardCode(card)]!--;
  }
  return { suits, layout: layoutInSight(table), unseen };
}

/** The same for states that are the same. */
export function keyOf({ suits, layout, unseen }: VisibleState): string {
  const columns = layout.columns.map(({ cards }) => String.fromCharCode(...cards));
  return [suits, layout.stock.length, unseen.join(''), ...columns].join('|');
}

export function seesAll({ layout }: VisibleState): boolean {
  return layout.stock.length === 0 && layout.columns.every(({ down }) => down === 0);
}

/** The end of a plan, just before the player learns something. */
export interface PlanEnd {
  layout: Layout;
  /** Whether a deal comes next. If not, a card is turning over. */
  deals: boolean;
}

/** The unseen cards in a made-up order. */
export function shuffledUnseen({ unseen }: VisibleState, random: () => number): number[] {
  const cards: number[] = [];
  unseen.forEach((count, card) => {
    for (; count > 0; count--) {
      const place = Math.floor(random() * (cards.length + 1));
      cards.push(cards[place] ?? card);
      cards[place] = card;
    }
  });
  return cards;
}

/** What the player would see after the plan if the next cards to appear were `draws`. */
export function stateAfter(
  board: Board,
  state: VisibleState,
  planEnd: PlanEnd,
  draws: readonly number[],
): VisibleState {
  let { layout } = planEnd;
  let drawn = 0;
  if (planEnd.deals) {
    drawn = COLUMNS;
    board.load({ ...layout, stock: [...draws.slice(0, drawn), ...layout.stock.slice(drawn)] });
    board.play(DEAL);
    layout = board.layout();
  }
  const columns = layout.columns.map((column) =>
    column.cards.at(-1) === UNSEEN
      ? { cards: [...column.cards.slice(0, -1), draws[drawn++]!], down: column.down }
      : column,
  );
  const unseen = [...state.unseen];
  for (let index = 0; index < drawn; index++) unseen[draws[index]!]!--;
  return { suits: state.suits, layout: { columns, stock: layout.stock }, unseen };
}
