import type { Face, Suit } from '@spider-solitaire/core';
import { identityOf } from '@spider-solitaire/core/internal';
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

const SUIT_SYMBOLS = { S: '♠', H: '♥', D: '♦', C: '♣' };
/** Asks for the plain sign, where a phone would draw an emoji. */
const AS_TEXT = '\ufe0e';

export function cardName(face: Face): Phrase {
  const { rank, suit } = identityOf(face);
  const symbol = SUIT_SYMBOLS[suit] + AS_TEXT;
  return tableText('card', { rank: rankName(rank), suit: suitName(suit), symbol });
}

/** The cards that move together, from the highest. */
export function runName(cards: readonly { face?: Face }[]): Phrase {
  const card = cardName(cards[0]!.face!);
  if (cards.length === 1) return card;
  return tableText('card.run', { card, count: cards.length, last: cardName(cards.at(-1)!.face!) });
}
