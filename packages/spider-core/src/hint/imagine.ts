import { COLUMNS } from '../rules/table';
import type { Board } from '../search/board';
import { DEAL, UNSEEN } from '../search/codes';
import type { Layout } from '../search/layout';
import type { Sight } from './sight';

/** The end of a plan, just before the player learns something. */
export interface Brink {
  layout: Layout;
  /** Whether a deal comes next. If not, a card is turning over. */
  deals: boolean;
}

/** The unseen cards in a made-up order. */
export function shuffledUnseen({ unseen }: Sight, random: () => number): number[] {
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

/** What the player would see past the brink if the next cards to appear were `draws`. */
export function imagine(board: Board, sight: Sight, brink: Brink, draws: readonly number[]): Sight {
  let { layout } = brink;
  let drawn = 0;
  if (brink.deals) {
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
  const unseen = [...sight.unseen];
  for (let index = 0; index < drawn; index++) unseen[draws[index]!]!--;
  return { suits: sight.suits, layout: { columns, stock: layout.stock }, unseen };
}
