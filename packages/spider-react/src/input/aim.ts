import type { Pick } from '../control/interface-state';
import { lanePitch, type Geometry, type Point } from '../table/geometry';
import type { Placement } from '../table/layout';

// Where the player is pointing, worked out from where the cards belong. A card still on its way
// there is neither in the way nor out of reach.

export function laneAt(x: number, geometry: Geometry): number {
  const { lanes, cardWidth } = geometry;
  const lane = Math.round((x - cardWidth / 2 - lanes[0]!) / lanePitch(geometry));
  return Math.max(0, Math.min(lanes.length - 1, lane)) || 0;
}

/** How far `y` is from the part of a card that shows. */
function distanceTo(
  cards: readonly Placement[],
  index: number,
  y: number,
  cardHeight: number,
): number {
  const top = cards[index]!.y;
  const bottom = cards[index + 1]?.y ?? top + cardHeight;
  return Math.max(top - y, y - bottom, 0);
}

/** The nearest of the wanted cards, if it is within `slop` of `y`. */
export function cardNear(
  cards: readonly Placement[],
  y: number,
  { cardHeight }: Geometry,
  slop: number,
  isWanted: (card: Placement) => boolean = () => true,
): Placement | undefined {
  let nearest: Placement | undefined;
  let reach = slop;
  for (const card of cards) {
    const distance = distanceTo(cards, card.index, y, cardHeight);
    if (distance <= reach && isWanted(card)) [nearest, reach] = [card, distance];
  }
  return nearest;
}

/** In lanes: less than one, so that a card dropped squarely on a wrong column goes back. */
const DROP_REACH = 0.85;

/**
 * The column that a drop means. It forgives a miss when a legal column is near, and otherwise
 * names the column under the card, so that the refusal can say why.
 */
export function dropTarget(
  { from }: Pick,
  cardCentre: Point,
  legal: readonly number[],
  geometry: Geometry,
): number {
  const distance = (lane: number): number =>
    Math.abs(geometry.lanes[lane]! + geometry.cardWidth / 2 - cardCentre.x) / lanePitch(geometry);
  const near = [from, ...legal].filter(
    (lane) => distance(lane) < (lane === from ? 0.35 : DROP_REACH),
  );
  return near.sort((a, b) => distance(a) - distance(b))[0] ?? laneAt(cardCentre.x, geometry);
}
