import { translation, type Flight, type PoisedFlight, type Spot } from './flight';
import { turnOver } from './turning';

/** How a card travels to its new place. */
export interface Trip {
  delayMs: number;
  durationMs: number;
  /** It passes over the other cards. */
  isAirborne: boolean;
  /** For a card of a finished run: its place in the run, which it reaches first. */
  via?: Spot;
  /** Where it sets out from, when not from where it was. */
  from?: Spot;
}

export interface Motion {
  /** Loads the fly-off. Until it is there, a finished run simply glides home. */
  expectFlyOff(): void;
  isMoving(card: HTMLElement): boolean;
  /** Where a moving card is on screen now. */
  spotOf(card: HTMLElement): Spot | undefined;
  /** Shows a halted card on its way to `to`, where its style already has it. */
  travel(card: HTMLElement, from: Spot, to: Spot, trip: Trip): void;
  /** Like `travel`, but the card waits at `from`. */
  poise(card: HTMLElement, from: Spot, to: Spot, trip: Trip): PoisedFlight;
  turn(card: HTMLElement, delayMs: number): void;
  halt(card: HTMLElement): void;
  haltTurn(card: HTMLElement): void;
  haltAll(): void;
}

const EASE_OUT = 'cubic-bezier(.25,.8,.3,1)';

export function isMotionOn(): boolean {
  const isReduced = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)')?.matches;
  return 'animate' in Element.prototype && !isReduced;
}

function glide(card: HTMLElement, from: Spot, to: Spot, trip: Trip): Animation {
  const keyframes: PropertyIndexedKeyframes = { translate: [translation(from), translation(to)] };
  if (from.scale !== to.scale) keyframes.scale = [from.scale, to.scale];
  return card.animate(keyframes, {
    delay: trip.delayMs,
    duration: trip.durationMs,
    easing: EASE_OUT,
    fill: 'backwards',
  });
}

/** The picture catching up with the game. Nothing waits for it. */
export function createMotion(onSettled: () => void): Motion {
  const flights = new Map<HTMLElement, Flight>();
  const turns = new Map<HTMLElement, Flight>();
  let flyOff: typeof import('./fly-off').flyOff | undefined;

  function stop(group: Map<HTMLElement, Flight>, card: HTMLElement): void {
    group.get(card)?.cancel();
    group.delete(card);
  }

  function track(group: Map<HTMLElement, Flight>, card: HTMLElement, flight: Flight): void {
    group.set(card, flight);
    const land = (): void => {
      if (group.get(card) === flight) group.delete(card);
      if (flights.size + turns.size === 0) onSettled();
    };
    flight.finished.then(land, land);
  }

  return {
    expectFlyOff() {
      if (!flyOff) import('./fly-off').then((loaded) => ({ flyOff } = loaded), Boolean);
    },
    isMoving: (card) => flights.has(card),
    spotOf(card) {
      if (!flights.has(card)) return undefined;
      const { translate, scale } = getComputedStyle(card);
      const [x = 0, y = 0] = translate.split(' ').map((length) => parseFloat(length) || 0);
      return { x, y, scale: parseFloat(scale) || 1 };
    },
    travel(card, from, to, trip) {
      const flight =
        trip.via && flyOff
          ? flyOff(card, [from, trip.via, to], trip.durationMs, trip.delayMs)
          : glide(card, from, to, trip);
      track(flights, card, flight);
    },
    poise(card, from, to, trip) {
      const flight = glide(card, from, to, trip);
      flight.pause();
      track(flights, card, flight);
      return flight;
    },
    turn: (card, delayMs) => track(turns, card, turnOver(card, delayMs)),
    halt: (card) => stop(flights, card),
    haltTurn: (card) => stop(turns, card),
    haltAll() {
      for (const group of [flights, turns]) for (const card of group.keys()) stop(group, card);
    },
  };
}
