// Which level's pack some cards are, and in which suits it is written.
import {
  faceOf,
  LEVELS,
  packOf,
  type Face,
  type Identity,
  type Suit,
  type Suits,
} from '../rules/card';
import { failure, type Result } from './result';

/** A level plays with the first one, two or four of these. */
export const SUITS: readonly Suit[] = ['S', 'H', 'D', 'C'];

/** The suits that some cards use in place of a level's own, in the order of `SUITS`. */
export type WrittenSuits = (cards: readonly Identity[], level: Suits) => readonly Suit[];

/** For each face that is not there as often as in the pack: how many too many. */
function surplus(cards: readonly Identity[], pack: readonly Identity[]): [Face, number][] {
  const counts = new Map<Face, number>();
  const add = (card: Identity, amount: number): unknown =>
    counts.set(faceOf(card), (counts.get(faceOf(card)) ?? 0) + amount);
  for (const card of cards) add(card, 1);
  for (const card of pack) add(card, -1);
  return [...counts].filter(([, extra]) => extra !== 0);
}

interface Pack {
  suits: Suits;
  /** The level's own suit for one that is written. */
  ownSuit(written: Suit): Suit;
}

/** The pack that these cards are. Otherwise the fault against the nearest, in the suits as written. */
export function readPack(cards: readonly Identity[], writtenSuits?: WrittenSuits): Result<Pack> {
  const { suits, written, faults } = LEVELS.map((level) => {
    const written = writtenSuits?.(cards, level) ?? SUITS;
    const pack = packOf(level).map(({ rank, suit }) => ({
      rank,
      suit: written[SUITS.indexOf(suit)]!,
    }));
    const faults = surplus(cards, pack);
    const distance = faults.reduce((sum, [, extra]) => sum + Math.abs(extra), 0);
    return { suits: level, written, faults, distance };
  }).sort((a, b) => a.distance - b.distance)[0]!;

  // A card too many is likely the typing slip, so it is named before a missing one.
  faults.sort(([, a], [, b]) => b - a);
  if (!faults[0]) {
    return { ok: true, value: { suits, ownSuit: (suit) => SUITS[written.indexOf(suit)]! } };
  }
  const [card, extra] = faults[0];
  const details = faults
    .slice(0, 4)
    .map(([face, count]) => `${Math.abs(count)} too ${count > 0 ? 'many' : 'few'} of ${face}`);
  const code = extra > 0 ? 'extra-card' : 'missing-card';
  return failure(code, `Not a ${suits}-suit pack: ${details.join(', ')}`, { card });
}
