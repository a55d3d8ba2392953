import { KING } from '#core/rules/card';
import { COLUMNS } from '#core/rules/table';
import type { Change } from '../control/change';
import type { Spot } from './flight';
import type { Geometry } from './geometry';
import { stockSpot, type Placement } from './layout';
import type { Trip } from './motion';
import { readableStrip } from './spacing';

/** Decides how each card gets from where it was to where it is, and when it turns over. */
export interface Choreography {
  trip(was: Placement | undefined, now: Placement): Trip | null;
  turnDelayMs(was: Placement | undefined, now: Placement): number;
}

const MOVE_MS = 220;
const DEAL_MS = 320;
const DEAL_STAGGER_MS = 45;
const OPENING_STAGGER_MS = 11;
const SWEEP_STAGGER_MS = 45;
const SWEEP_START_MS = MOVE_MS + 120;

export const TO_ANOTHER_PILE: Trip = { delayMs: 0, durationMs: MOVE_MS, isAirborne: true };

/** From the winning move until its last card is home. */
export const FLY_OFF_MS = 1300;

/** A new game: every card of the columns comes out of the stock, row by row. */
export function opening(geometry: Geometry): Choreography {
  const delayMs = ({ pile, index }: Placement): number =>
    (index * COLUMNS + Number(pile)) * OPENING_STAGGER_MS;
  return {
    trip: (_, now) =>
      typeof now.pile === 'number'
        ? {
            delayMs: delayMs(now),
            durationMs: DEAL_MS,
            isAirborne: true,
            from: stockSpot(4, geometry),
          }
        : null,
    turnDelayMs: (_, now) => delayMs(now) + DEAL_MS / 2,
  };
}

/** Any other change. `placed` gives the placements of a column before it. */
export function following(
  change: Change | null,
  geometry: Geometry,
  placed: (column: number) => readonly Placement[],
  runsBefore: number,
): Choreography {
  const finishes =
    change?.kind === 'step' ? change.events.filter(({ kind }) => kind === 'finish') : [];

  function spotInRun(was: Placement, now: Placement): Spot {
    const column = finishes[Math.floor(now.index / KING) - runsBefore]?.column;
    if (column === undefined || was.pile === column) return was;
    const parent = placed(column).at(-1)!;
    const below = (parent.card.rank - now.card.rank) * readableStrip(geometry);
    const lowest = geometry.field.y + geometry.field.height - geometry.cardHeight;
    return { x: parent.x, y: Math.min(parent.y + below, lowest), scale: 1 };
  }

  return {
    trip(was, now) {
      if (!was) return null;
      if (now.pile === 'done' && was.pile !== 'done') {
        const delayMs = SWEEP_START_MS + (now.card.rank - 1) * SWEEP_STAGGER_MS;
        return { delayMs, durationMs: MOVE_MS, isAirborne: true, via: spotInRun(was, now) };
      }
      if (was.pile === 'stock' && now.pile !== 'stock') {
        return {
          delayMs: Number(now.pile) * DEAL_STAGGER_MS,
          durationMs: DEAL_MS,
          isAirborne: true,
        };
      }
      return { ...TO_ANOTHER_PILE, isAirborne: was.pile !== now.pile };
    },
    turnDelayMs(was, { pile }) {
      if (was?.pile === 'stock') return (Number(pile) || 0) * DEAL_STAGGER_MS + DEAL_MS / 4;
      const isUnderRun = finishes.some(({ column }) => column === pile);
      return isUnderRun ? SWEEP_START_MS + KING * SWEEP_STAGGER_MS + 120 : 40;
    },
  };
}
