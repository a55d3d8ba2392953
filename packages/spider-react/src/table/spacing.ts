import { continuesRun, type Column } from '#core/rules/table';
import { INDEX_STRIP } from '../art/face-size';
import type { Geometry } from './geometry';

/** What shows of a covered card: a back, the inside of a same-suit run, or any other face. */
type Strip = 'back' | 'inside' | 'face';

/** The height of a strip that shows the whole rank and suit. */
export function readableStrip({ cardWidth, faceSize }: Geometry): number {
  return cardWidth * INDEX_STRIP[faceSize];
}

export function roomyStrip(geometry: Geometry): number {
  const readable = readableStrip(geometry);
  // A finger wants more than the eye does, where there is height to spare.
  return Math.max(readable, Math.min(readable * 1.5, geometry.field.height / 20));
}

function stripsOf({ cards, down }: Column): Strip[] {
  return cards.slice(0, -1).map((card, index) => {
    if (index < down) return 'back';
    const isInside =
      index > down &&
      continuesRun(cards[index - 1]!, card) &&
      continuesRun(card, cards[index + 1]!);
    return isInside ? 'inside' : 'face';
  });
}

export interface Spacing {
  /** Each card's distance from the top of the column. */
  offsets: number[];
  /** Whether some face-up card cannot be read. */
  isCrowded: boolean;
}

/** Closes a column up, no more than it must, so that it fits the field. */
export function spaceColumn(column: Column, geometry: Geometry): Spacing {
  const { cardWidth, cardHeight, field } = geometry;
  const strips = stripsOf(column);
  const readable = readableStrip(geometry);
  const roomy = roomyStrip(geometry);
  const back = Math.min(readable * 0.55, field.height / 42);
  const height: Record<Strip, number> = { back, inside: roomy, face: roomy };
  const room = Math.max(0, field.height - cardHeight);
  const sum = (of: (strip: Strip) => number): number =>
    strips.reduce((total, strip) => total + of(strip), 0);

  const sliver = Math.max(3, cardWidth * 0.04);
  const stages: Partial<Record<Strip, number>>[] = [
    { back: Math.min(back, sliver) },
    { inside: readable, face: readable },
    { inside: Math.min(readable, sliver * 1.5) },
    { face: Math.min(readable, sliver * 1.5) },
    { back: 0, inside: 0, face: 0 },
  ];
  for (const floor of stages) {
    const excess = sum((strip) => height[strip]) - room;
    if (excess <= 0) break;
    const slack = (strip: Strip): number => height[strip] - (floor[strip] ?? height[strip]);
    const share = Math.min(1, excess / sum(slack));
    for (const strip of Object.keys(floor) as Strip[]) height[strip] -= slack(strip) * share;
  }

  let offset = 0;
  const offsets = column.cards.map((_, index) =>
    index === 0 ? 0 : (offset += height[strips[index - 1]!]),
  );
  return {
    offsets,
    isCrowded: strips.some((strip) => strip !== 'back' && height[strip] < readable - 1),
  };
}
