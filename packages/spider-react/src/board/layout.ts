// Where the cards of a column lie. Lengths are in card widths, so that no measuring is needed
// until a column has to fit a given height.
import type { CardView, GameView } from '@spider-solitaire/core';
import { COLUMNS, continuesRun, identityOf } from '@spider-solitaire/core/internal';
import { DEFAULT_LAYOUT, type FaceLayout } from '../cards/faces';

/** The distance from one column to the next. The stylesheet has its inverse. */
export const COLUMN_PITCH = 1 / 0.93;

export const leftOf = (column: number): number => column * COLUMN_PITCH + (COLUMN_PITCH - 1) / 2;

export interface Point {
  x: number;
  y: number;
}

/** What shows of a covered card: a back, the inside of a same-suit run, or any other face. */
export type Strip = 'back' | 'inside' | 'face';
type Spacing = Record<Strip, number>;

/** What the cards are laid out in. */
export interface Measures {
  face: FaceLayout;
  /** The height of the columns' area, or Infinity where it grows with its cards. */
  height: number;
  /** In pixels. Missing until the table has been measured. */
  cardWidth?: number;
}

export const UNMEASURED: Measures = { face: DEFAULT_LAYOUT, height: Infinity };

/** What a drawing over the cards needs to know. */
export interface OnTable {
  columns: GameView['columns'];
  table: Measures;
  /** Some cards are away from their places, in a drag or a fan. */
  isDisturbed: boolean;
  /** How slowly things move, from 0 for no motion. */
  pace: number;
}

const ROUNDING = 1e-9;
const SLIVER = 0.07;
/** How much of a face's strip a face-down card shows where there is room, and where there is not. */
const BACK_SHARE = 0.44;
const LEAST_BACK_SHARE = 0.3;

/** Whether the card at `index` goes on from the one before it in a same-suit run. */
export function joinsRun(cards: readonly CardView[], index: number): boolean {
  const [parent, card] = [cards[index - 1]?.face, cards[index]?.face];
  return !!parent && !!card && continuesRun(identityOf(parent), identityOf(card));
}

export function stripOf(cards: readonly CardView[], index: number): Strip {
  if (!cards[index]!.face) return 'back';
  return joinsRun(cards, index) && joinsRun(cards, index + 1) ? 'inside' : 'face';
}

/** The strip that shows the whole of a rank of this size. */
const stripFor = (rank: number): number => (rank * 0.95 + 2) / 100;

export interface ColumnFit {
  spacing: Spacing;
  /** The size of rank that the strips have room for. */
  rank: number;
  /** The insides of same-suit runs are closed up, and show nothing. */
  hidesInsides: boolean;
  /** Some face-up card cannot be read. */
  isCrowded: boolean;
}

/**
 * Closes a column up, no more than it must, so that it fits. The face-down cards give a little, and
 * then all close up together while the ranks shrink. Only to keep the ranks readable do the
 * face-down cards become slivers, and then the insides of same-suit runs. The rest go last.
 */
export function fitColumn(cards: readonly CardView[], { face, height }: Measures): ColumnFit {
  const counts = { back: 0, inside: 0, face: 0 };
  for (let index = 0; index < cards.length - 1; index++) counts[stripOf(cards, index)]++;
  const faces = counts.inside + counts.face;
  const room = Math.max(0, height - face.height / 100);
  const roomy = face.strip / 100;
  const readable = stripFor(face.leastRank);
  /** An equal share of some room, but no more than `most`. */
  const share = (length: number, count: number, most: number): number =>
    count > 0 ? Math.min(most, length / count) : most;

  const sliver = share(room, cards.length - 1, SLIVER);
  const inStep = LEAST_BACK_SHARE * share(room, faces + counts.back * LEAST_BACK_SHARE, roomy);
  const back = Math.max(
    sliver,
    share(room - faces * readable, counts.back, inStep),
    share(room - faces * roomy, counts.back, roomy * BACK_SHARE),
  );
  const rest = room - counts.back * back;
  const even = share(rest, faces, roomy);
  const isCrowded = even < readable - ROUNDING;
  const hidesInsides = isCrowded && counts.inside > 0;
  const strip = hidesInsides ? share(rest - counts.inside * sliver, counts.face, roomy) : even;
  const fittingRank = Math.floor((strip * 100 - 2) / 0.95);
  return {
    spacing: { back, inside: hidesInsides ? sliver : strip, face: strip },
    rank: Math.max(face.leastRank, Math.min(face.rank, fittingRank)),
    hidesInsides,
    isCrowded,
  };
}

/** The corner of each card of a column, from the corner of the first column. */
export function cornersOf(cards: readonly CardView[], column: number, table: Measures): Point[] {
  const { spacing } = fitColumn(cards, table);
  let y = 0;
  return cards.map((_, index) => {
    if (index > 0) y += spacing[stripOf(cards, index - 1)];
    return { x: leftOf(column), y };
  });
}

/** How far the top of a card is from the top of its column. */
export function cardTop(cards: readonly CardView[], index: number, table: Measures): number {
  return cornersOf(cards, 0, table)[index]?.y ?? 0;
}

/** A crowded column's face-up cards, spread over as many neighbouring columns as they need. */
export interface Fan {
  /** The columns that it lies over. */
  covers: number[];
  /** The corner of each face-up card, from the corner of the first column. */
  spots: Point[];
}

export function fanOut(
  cards: readonly CardView[],
  column: number,
  { face, height }: Measures,
): Fan {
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
      x: leftOf(first + Math.floor(index / rows)),
      y: (index % rows) * step,
    })),
  };
}
