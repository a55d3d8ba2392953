import type { Identity, Suit } from '#core/rules/card';
import { phrasebook, type Phrase } from './language';
import { tableEn } from './table.en';
import { tableVi } from './table.vi';

export type TableKey = keyof typeof tableEn;

/** The words of the table itself. The others load with the code that says them. */
export const tableText = phrasebook<TableKey>({ en: tableEn, vi: tableVi });

/** For keys made from a code, which a later core may add to. */
export function tableKeyOr(key: string, fallback: TableKey): TableKey {
  return key in tableEn ? (key as TableKey) : fallback;
}

export function rankName(rank: number): Phrase | number {
  return rank > 1 && rank < 11 ? rank : tableText(`rank.${rank}` as TableKey);
}

export function suitName(suit: Suit): Phrase {
  return tableText(`suit.${suit}`);
}

export function cardName({ rank, suit }: Identity): Phrase {
  return tableText('card', { rank: rankName(rank), suit: suitName(suit) });
}

/** A card and the cards that move with it. */
export function runName(head: Identity, count: number): Phrase {
  return count > 1 ? tableText('card.run', { card: cardName(head), count }) : cardName(head);
}
