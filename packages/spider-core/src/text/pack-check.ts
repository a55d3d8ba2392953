import { faceOf, LEVELS, packOf, type Face, type Identity, type Suits } from '../rules/card';
import { failure, type Result } from './result';

/** For each face that is not there as often as the level needs: how many too many. */
function surplus(cards: readonly Identity[], suits: Suits): [Face, number][] {
  const counts = new Map<Face, number>();
  const add = (card: Identity, amount: number): unknown =>
    counts.set(faceOf(card), (counts.get(faceOf(card)) ?? 0) + amount);
  for (const card of cards) add(card, 1);
  for (const card of packOf(suits)) add(card, -1);
  return [...counts].filter(([, extra]) => extra !== 0);
}

/** The level whose pack these cards are. Otherwise the fault against the nearest pack. */
export function levelOfPack(cards: readonly Identity[]): Result<Suits> {
  const { suits, faults } = LEVELS.map((level) => {
    const faults = surplus(cards, level);
    const distance = faults.reduce((sum, [, extra]) => sum + Math.abs(extra), 0);
    return { suits: level, faults, distance };
  }).sort((a, b) => a.distance - b.distance)[0]!;

  // A card too many is likely the typing slip, so it is named before a missing one.
  faults.sort(([, a], [, b]) => b - a);
  if (!faults[0]) return { ok: true, value: suits };
  const [card, extra] = faults[0];
  const details = faults
    .slice(0, 4)
    .map(([face, count]) => `${Math.abs(count)} too ${count > 0 ? 'many' : 'few'} of ${face}`);
  const code = extra > 0 ? 'extra-card' : 'missing-card';
  return failure(code, `Not a ${suits}-suit pack: ${details.join(', ')}`, { card });
}
