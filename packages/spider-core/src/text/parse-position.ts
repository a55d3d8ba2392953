// Positions from people. Saves and links use `readPosition` alone, and need none of this loaded.
import type { Suit } from '../rules/card';
import type { Game } from '../rules/game';
import { SUITS, type WrittenSuits } from './pack';
import { withoutTalk } from './pasted-position';
import { MAX_POSITION_LENGTH, tooLong } from './position-lines';
import { readPosition } from './read-position';
import { failure, type Result } from './result';

/** Of two suits, the earlier here stands for spades. So hearts stay hearts, and black stays black. */
const SPADES_FIRST: readonly Suit[] = ['S', 'C', 'D', 'H'];

const commonestSuits: WrittenSuits = (cards, level) => {
  if (level === 4) return SUITS;
  const count = (suit: Suit): number => cards.filter((card) => card.suit === suit).length;
  const commonest = [...SUITS].sort((a, b) => count(b) - count(a)).slice(0, level);
  return SPADES_FIRST.filter((suit) => commonest.includes(suit));
};

/** Reads position text, as `formatPosition` writes it or as people type it. Never throws. */
export function parsePosition(text: string): Result<Game> {
  if (typeof text !== 'string') return failure('no-position', 'A position must be text');
  if (text.length > MAX_POSITION_LENGTH) return tooLong();
  const position = withoutTalk(text);
  return position.ok ? readPosition(position.value, commonestSuits) : position;
}
