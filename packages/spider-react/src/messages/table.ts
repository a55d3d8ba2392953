import type { Face, Suit } from '@spider-solitaire/core';
import { identityOf } from '@spider-solitaire/core/internal';
import { phrasebook, type Phrase, type RankSign } from './language';
import { tableEn } from './table.en';
import { tableVi } from './table.vi';

export type TableKey = keyof typeof tableEn;

/** The words of the table itself. The others load with the code that says them. */
export const tableText = phrasebook<TableKey>({ en: tableEn, vi: tableVi });

/** For keys made from a code, which a later core may add to. */
export function tableKeyOr(key: string, fallback: TableKey): TableKey {
  return key in tableEn ? (key as TableKey) : fallback;
}

const RANK_SIGNS = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ') as RankSign[];

/** Cards are written with signs on the screen, and in words for a screen reader. */
function nameOfRank(rank: number, shown: Phrase, spoken: Phrase): Phrase {
  const name: Phrase = (language) => (language.isOnScreen ? shown : spoken)(language);
  name.rank = RANK_SIGNS[rank - 1];
  return name;
}

export function rankName(rank: number): Phrase {
  const word = (key: string): Phrase =>
    rank > 1 && rank < 11 ? () => String(rank) : tableText(key as TableKey);
  return nameOfRank(rank, word(`rank.${rank}.short`), word(`rank.${rank}`));
}

export function suitName(suit: Suit): Phrase {
  return tableText(`suit.${suit}`);
}

const SUIT_SYMBOLS = { S: '♠', H: '♥', D: '♦', C: '♣' };
/** Asks for the plain sign, where a phone would draw an emoji. */
const AS_TEXT = '\ufe0e';

export function cardName(face: Face): Phrase {
  const { rank, suit } = identityOf(face);
  const values = {
    rank: rankName(rank),
    suit: suitName(suit),
    symbol: SUIT_SYMBOLS[suit] + AS_TEXT,
  };
  return nameOfRank(rank, tableText('card.short', values), tableText('card', values));
}

/** The cards that move together, from the highest. */
export function runName(cards: readonly { face?: Face }[]): Phrase {
  const first = cards[0]!.face!;
  const card = cardName(first);
  if (cards.length === 1) return card;
  const values = { card, count: cards.length, last: cardName(cards.at(-1)!.face!) };
  const { rank } = identityOf(first);
  return nameOfRank(rank, tableText('card.run.short', values), tableText('card.run', values));
}
