export type Suit = 'S' | 'H' | 'D' | 'C';
/** The level: how many suits are in the pack. */
export type Suits = 1 | 2 | 4;
type RankLetter = 'A' | '2' | '3' | '4' | '5' | '6' | '7' | '8' | '9' | 'T' | 'J' | 'Q' | 'K';
/** A rank and a suit, such as `7S` or `TH`. */
export type Face = `${RankLetter}${Suit}`;

export interface Identity {
  /** 1 is the Ace and 13 the King. */
  readonly rank: number;
  readonly suit: Suit;
}

export interface Card extends Identity {
  /** 0 to 103, by place at the start of the game, so it says nothing about the face. */
  readonly id: number;
}

export const LEVELS: readonly Suits[] = [1, 2, 4];
export const RANK_LETTERS = 'A23456789TJQK';
export const KING = 13;

const SUITS_OF_ONE_DECK: Record<Suits, readonly Suit[]> = {
  1: ['S', 'S', 'S', 'S'],
  2: ['S', 'S', 'H', 'H'],
  4: ['C', 'S', 'H', 'D'],
};

export function isLevel(value: unknown): value is Suits {
  return LEVELS.includes(value as Suits);
}

export function faceOf({ rank, suit }: Identity): Face {
  return `${RANK_LETTERS[rank - 1]}${suit}` as Face;
}

export function identityOf(face: Face): Identity {
  return { rank: RANK_LETTERS.indexOf(face[0]!) + 1, suit: face[1] as Suit };
}

export function aceToKing(suit: Suit): Identity[] {
  return Array.from({ length: KING }, (_, index) => ({ rank: index + 1, suit }));
}

/** The 104 cards of a level. Deal numbers depend on this order. */
export function packOf(suits: Suits): Identity[] {
  const deck = SUITS_OF_ONE_DECK[suits].flatMap(aceToKing);
  return [...deck, ...deck];
}
