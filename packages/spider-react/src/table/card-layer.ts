import { drawFace } from '../art/draw-face';
import type { FaceSize } from '../art/face-size';
import { hasSameFields } from '../keeping/same-fields';
import { createPaintQueue } from './after-paint';
import type { Choreography } from './choreography';
import { translation, type PoisedFlight, type Spot } from './flight';
import type { Point, TableElements } from './geometry';
import type { Placement } from './layout';
import { createMotion, isMotionOn, type Trip } from './motion';

interface DrawnCard {
  element: HTMLElement;
  placement?: Placement;
  /** The face drawn on it, and at which size. */
  look?: string;
  /** Where a drag holds it. */
  held?: Spot;
}

/** The 104 card elements. It compares placements, and touches only what has changed. */
export interface CardLayer {
  /** With no choreography the cards are simply there. Returns the placements that were news. */
  place(placements: readonly Placement[], size: FaceSize, plan: Choreography | null): Placement[];
  element(placement: Placement): HTMLElement;
  /** The card that an event hit, unless it is only passing by. */
  restingAt(target: EventTarget | null, evenIfMoving?: boolean): Placement | undefined;
  /** Holds cards away from their places, until `place` is given them again. */
  hold(placements: readonly Placement[], offset: Point): void;
  /** Readies resting cards to glide to these placements. Once played, they must be placed there. */
  poise(placements: readonly Placement[], trip: Trip): PoisedFlight | undefined;
  /** Forgets where the cards were, since they are about to be other cards. */
  reset(): void;
  remove(): void;
}

/** Above every resting card. Each flight goes above those before it. */
const AIRBORNE_Z = 1000;
const FLIGHT_Z_RANGE = 200;
/** A run is finished by joining two parts, and one of them is at least this long. */
const HALF_A_RUN = 7;

export function createCardLayer(
  places: TableElements,
  idPrefix: string,
  onError: (error: unknown) => void,
): CardLayer {
  const cards: DrawnCard[] = [];
  const raised = new Set<DrawnCard>();
  const afterPaint = createPaintQueue(onError);
  let ceiling = AIRBORNE_Z;

  const motion = createMotion(() => {
    for (const card of raised) if (!card.held) lower(card);
    if (raised.size === 0) ceiling = AIRBORNE_Z;
  });

  function cardOf({ card: { id } }: Placement): DrawnCard {
    if (cards[id]) return cards[id];
    const element = places.frame.ownerDocument.createElement('div');
    element.className = 'spider-card';
    element.id = `${idPrefix}-card-${id}`;
    element.dataset.card = String(id);
    return (cards[id] = { element });
  }

  function lower(card: DrawnCard): void {
    const { element, placement } = card;
    if (raised.delete(card) && raised.size === 0) places.board.removeAttribute('data-airborne');
    if (!placement) return;
    element.style.zIndex = String(placement.z);
    element.toggleAttribute('data-covered', placement.covered);
    element.toggleAttribute('data-showing', placement.pile === 'stock' && !placement.covered);
  }

  function raise(card: DrawnCard, z: number): void {
    raised.add(card);
    places.board.toggleAttribute('data-airborne', true);
    card.element.style.zIndex = String(ceiling + z);
    card.element.removeAttribute('data-covered');
  }

  function describe(card: DrawnCard, now: Placement, size: FaceSize, isAnimated: boolean): void {
    const { element, placement: was } = card;
    const { pile, index, faceUp } = now;
    if (was?.pile !== pile) {
      // A card is a child of its pile for screen readers. Where it is drawn does not depend on that.
      const join = (): void =>
        (typeof pile === 'number' ? places.columns[pile]! : places[pile]).append(element);
      if (was && isAnimated) afterPaint.add(join);
      else join();
      element.dataset.pile = String(pile);
    }
    if (was?.index !== index) element.dataset.index = String(index);
    const look = faceUp ? `${now.card.rank}${now.card.suit}${size}` : undefined;
    if (look !== card.look) drawFace(element, faceUp ? now.card : null, size);
    if (!faceUp) motion.haltTurn(element);
    element.toggleAttribute('data-buried', now.carries === 0);
    card.look = look;
    card.placement = now;
  }

  function placeOne(
    now: Placement,
    seen: Spot | undefined,
    size: FaceSize,
    plan: Choreography | null,
  ): void {
    const card = cardOf(now);
    const { element, placement: was, held } = card;
    card.held = undefined;
    describe(card, now, size, plan !== null);
    const turns = plan && now.faceUp && !was?.faceUp && now.pile !== 'done';
    if (turns) motion.turn(element, plan.turnDelayMs(was, now));

    const trip = seen || !was ? plan?.trip(was, now) : undefined;
    if (seen || !was) motion.halt(element);
    element.style.translate = translation(now);
    element.style.scale = now.scale === 1 ? '' : String(now.scale);
    // A back in flight is wholly in view.
    if (trip?.isAirborne && (turns || !now.faceUp)) element.setAttribute('data-showing', '');
    if (trip) motion.travel(element, trip.from ?? seen!, now, trip);
    if (trip && (trip.isAirborne || held)) raise(card, now.z);
    // Animated in the midst of the stack, it would make the browser repaint every card above it.
    else if (turns) raise(card, -1);
    else if (!raised.has(card) || !motion.isMoving(element)) lower(card);
  }

  function isNews(now: Placement): boolean {
    const { placement: was, held } = cardOf(now);
    return !was || held !== undefined || !hasSameFields(was, now);
  }

  /** Where a card that has to move is on screen now. */
  function departure(now: Placement): Spot | undefined {
    const { element, placement: was, held } = cardOf(now);
    const stays = was && was.x === now.x && was.y === now.y && was.scale === now.scale;
    return held ?? (stays ? undefined : (motion.spotOf(element) ?? was));
  }

  return {
    place(all, size, plan) {
      afterPaint.flush();
      const placements = plan ? all.filter(isNews) : [...all];
      // Every read comes before the first write, so that styles are computed once.
      const seen = placements.map(departure);
      const isAnimated = isMotionOn();
      const activePlan = isAnimated ? plan : null;
      if (isAnimated && placements.some(({ carries = 0 }) => carries >= HALF_A_RUN))
        motion.expectFlyOff();
      ceiling += FLIGHT_Z_RANGE;
      placements.forEach((now, index) => placeOne(now, seen[index], size, activePlan));
      return placements;
    },
    element: (placement) => cardOf(placement).element,
    restingAt(target, evenIfMoving) {
      const element = (target as Element | null)?.closest?.<HTMLElement>('[data-card]');
      if (!element || (motion.isMoving(element) && !evenIfMoving)) return undefined;
      return cards[Number(element.dataset.card)]?.placement;
    },
    hold(placements, offset) {
      for (const placement of placements) {
        const card = cardOf(placement);
        if (!card.held) {
          motion.halt(card.element);
          raise(card, FLIGHT_Z_RANGE + placement.index);
        }
        card.held = { x: placement.x + offset.x, y: placement.y + offset.y, scale: 1 };
        card.element.style.translate = translation(card.held);
      }
    },
    poise(placements, trip) {
      if (!isMotionOn() || placements.some((to) => motion.isMoving(cardOf(to).element))) return;
      const flights = placements.map((to) => {
        const card = cardOf(to);
        raise(card, FLIGHT_Z_RANGE + to.z);
        return motion.poise(card.element, card.placement!, to, trip);
      });
      return {
        finished: flights[0]!.finished,
        cancel: () => flights.forEach((flight) => flight.cancel()),
        play() {
          for (const flight of flights) flight.play();
          // They count as on their way there, so placing them does not start them again.
          for (const to of placements) {
            const card = cardOf(to);
            card.placement = { ...card.placement!, x: to.x, y: to.y };
          }
        },
      };
    },
    reset() {
      motion.haltAll();
      for (const card of cards) card.placement = card.held = undefined;
    },
    remove() {
      afterPaint.flush();
      motion.haltAll();
      for (const { element } of cards) element.remove();
    },
  };
}
