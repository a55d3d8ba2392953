import type { Move } from '#core/rules/action';
import { faceOf } from '#core/rules/card';
import type { Game } from '#core/rules/game';
import { createPaintQueue } from './after-paint';
import type { CardLayer } from './card-layer';
import { TO_ANOTHER_PILE } from './choreography';
import type { PoisedFlight } from './flight';
import type { Geometry } from './geometry';
import { layOutColumn, type Placement } from './layout';
import { keepAttribute } from './marks';

/**
 * Uses the time for which a card is pressed. Its glide is built then, so the release has only to
 * start it, and the rest of the table is drawn while the compositor moves the card.
 */
export interface HeadStart {
  /** Gets ready for `move`, which would make `next` of the game on the table. */
  prepare(move: Move, next: Game, geometry: Geometry): void;
  /** If this is the game prepared for, sets its cards off, and has it drawn after the next paint. */
  launch(game: Game): boolean;
  /** Gives up a move that was prepared for and not made. */
  cancel(): void;
  /** Draws a launched game now. */
  catchUp(): void;
}

export function createHeadStart(
  layer: CardLayer,
  draw: (game: Game) => void,
  onError: (error: unknown) => void,
): HeadStart {
  const afterPaint = createPaintQueue(onError);
  let ready: { next: Game; flight: PoisedFlight; news: Placement[] } | undefined;

  // No rule of the stylesheet reads these, so they cost no frame, and a host never reads old ones.
  function writePublicAttributes(placement: Placement): void {
    const { pile, index, card } = placement;
    const element = layer.element(placement);
    keepAttribute(element, 'data-pile', String(pile));
    keepAttribute(element, 'data-index', String(index));
    keepAttribute(element, 'data-face', faceOf(card));
  }

  return {
    prepare({ from, to, count }, next, geometry) {
      const endOf = (lane: number, cards: number): Placement[] =>
        layOutColumn(next.table.columns[lane]!, lane, geometry, false).placements.slice(-cards);
      const arrivals = endOf(to, count);
      const flight = layer.poise(arrivals, TO_ANOTHER_PILE);
      ready = flight && { next, flight, news: [...arrivals, ...endOf(from, 1)] };
    },
    launch(game) {
      if (game !== ready?.next) return false;
      const { flight, news } = ready;
      ready = undefined;
      flight.play();
      news.forEach(writePublicAttributes);
      afterPaint.add(() => draw(game));
      // A stalled page must not show the cards back at their start.
      flight.finished.then(afterPaint.flush, Boolean);
      return true;
    },
    cancel() {
      ready?.flight.cancel();
      ready = undefined;
    },
    catchUp: afterPaint.flush,
  };
}
