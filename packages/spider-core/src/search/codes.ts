import type { Step } from '../rules/action';
import type { Identity, Suit } from '../rules/card';

// The searches hold cards and steps as small integers.

const SUIT_ORDER = 'SHDC';
/** Card codes are below this. The next card up in the same suit has the next code. */
export const CARD_CODES = 64;
/** A card that the player has not seen. No rank is next to its rank. */
export const UNSEEN = 15;
export const DEAL = 0;

export function cardCode({ rank, suit }: Identity): number {
  return (SUIT_ORDER.indexOf(suit) << 4) | rank;
}

export function rankOf(card: number): number {
  return card & 15;
}

export function suitOf(card: number): Suit {
  return SUIT_ORDER[card >> 4] as Suit;
}

export function moveCode(from: number, to: number, count: number): number {
  return from | (to << 4) | (count << 8);
}

export function fromOf(move: number): number {
  return move & 15;
}

export function toOf(move: number): number {
  return (move >> 4) & 15;
}

export function countOf(move: number): number {
  return move >> 8;
}

export function stepCode(step: Step): number {
  return step.type === 'deal' ? DEAL : moveCode(step.from, step.to, step.count);
}

export function stepOf(code: number): Step {
  if (code === DEAL) return { type: 'deal' };
  return { type: 'move', from: fromOf(code), to: toOf(code), count: countOf(code) };
}
