// Where the cards of a column lie. Lengths are in card widths, so that no measuring is needed
// until a column has to fit a given height.
import type { CardView } from '@spider-solitaire/core';
import { COLUMNS, continuesRun, identityOf } from '@spider-solitaire/core/internal';
import type { FaceLayout } from '../cards/faces';

/** The distance from one column to the next. The stylesheet has its inverse. */
export const COLUMN_PITCH = 1 / 0.93;

export interface Point {
  x: number;
  y: number;
}

/** What shows of a covered card: a back, the inside of a same-suit run, or any other face. */
export type Strip = 'back' | 'inside' | 'face';
export type Spacing = Record<Strip, number>;

/** What the cards are laid out in. */
export interface Table {
  face: FaceLayout;
  /** The height of the columns' area, or Infinity where it grows with its cards. */
  height: number;
}

const SLIVER = 0.07;

/** Whether the card at `index` goes on from the one before it in a same-suit run. */
export function joinsRun(cards: readonly CardView[], index: number): boolean {
  const [parent, card] = [cards[index - 1]?.face, cards[index]?.face];
  return !!parent && !!card && continuesRun(identityOf(parent), identityOf(card));
}

export function stripOf(cards: readonly CardView[], index: number): Strip {
  if (!cards[index]!.face) return 'back';
  return joinsRun(cards, index) && joinsRun(cards, index + 1) ? 'inside' : 'face';
}

function roomySpacing({ strip }: FaceLayout): Spacing {
  return { back: (strip * 0.4) / 100, inside: strip / 100, face: strip / 100 };
}

/**
 * Closes a column up, no more than it must, so that it fits. It is crowded if some face-up card
 * can then no longer be read.
 */
export function spaceColumn(
  cards: readonly CardView[],
  { face, height }: Table,
): { spacing: Spacing; isCrowded: boolean } {
  const strips = cards.slice(0, -1).map((_, index) => stripOf(cards, index));
  const sum = (of: (strip: Strip) => number): number =>
    strips.reduce((total, strip) => total + of(strip), 0);
  const room = Math.max(0, height - face.height / 100);
  const readable = (face.rank * 0.92 + 2) / 100;
  const spacing = roomySpacing(face);

  const stages: Partial<Spacing>[] = [
    { back: SLIVER },
    { inside: readable, face: readable },
    { inside: SLIVER },
    { face: SLIVER },
    { back: 0, inside: 0, face: 0 },
  ];
  for (const least of stages) {
    const excess = sum((strip) => spacing[strip]) - room;
    if (excess <= 0) break;
    const slack = (strip: Strip): number => spacing[strip] - (least[strip] ?? spacing[strip]);
    const share = Math.min(1, excess / sum(slack));
    for (const strip of Object.keys(least) as Strip[]) spacing[strip] -= slack(strip) * share;
  }
  const isCrowded = strips.some((strip) => strip !== 'back' && spacing[strip] < readable - 0.02);
  return { spacing, isCrowded };
}

/** How far the top of a card is from the top of its column. */
export function cardTop(cards: readonly CardView[], index: number, table: Table): number {
  const { spacing } = spaceColumn(cards, table);
  return cards.slice(0, index).reduce((top, _, at) => top + spacing[stripOf(cards, at)], 0);
}

/** A crowded column's face-up cards, spread over as many neighbouring columns as they need. */
export interface Fan {
  /** The columns that it lies over. */
  covers: number[];
  /** The corner of each face-up card, from the corner of the first column. */
  spots: Point[];
}

export function fanOut(cards: readonly CardView[], column: number, { face, height }: Table): Fan {
  const count = cards.filter((card) => card.face).length;
  const room = Math.max(0, height - face.height / 100);
  const strip = face.strip / 100;
  const width = Math.min(COLUMNS, Math.ceil(count / (Math.floor(room / strip) + 1)));
  const rows = Math.ceil(count / width);
  const first = Math.max(0, Math.min(column - Math.floor((width - 1) / 2), COLUMNS - width));
  const step = Math.min(strip, room / Math.max(1, rows - 1));
  return {
    covers: Array.from({ length: width }, (_, index) => first + index),
    spots: Array.from({ length: count }, (_, index) => ({
      x: (first + Math.floor(index / rows)) * COLUMN_PITCH + (COLUMN_PITCH - 1) / 2,
      y: (index % rows) * step,
    })),
  };
}
