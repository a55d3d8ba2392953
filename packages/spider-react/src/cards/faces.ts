// How a face is laid out and drawn. Lengths are in hundredths of the card's width.
import type { Face, Suit } from '@spider-solitaire/core';
import { identityOf } from '@spider-solitaire/core/internal';
import { COURTS } from './courts';
import { mirrored, place, SPIDER_PATH, SUIT_PATHS } from './shapes';

export interface FaceLayout {
  height: number;
  /** The font size of the rank. */
  rank: number;
  /** The least that it may shrink to, in a long column. */
  leastRank: number;
  /** The band at the top that holds the rank and suit alone. A covered card shows no more of itself. */
  strip: number;
  /** Without pips, a number card has one large suit. */
  hasPips: boolean;
}

/** Enough of a covered card for a finger. */
const TOUCH_STRIP_PX = 32.5;

/** The layout for a card that many pixels wide. `isTall` says that the table has height to spare. */
export function faceLayout(width: number, isTall: boolean, largePrint: boolean): FaceLayout {
  const usualRank = Math.min(58, 16 + 1440 / width);
  const rank = Math.round(largePrint ? Math.min(68, usualRank * 1.35) : usualRank);
  const forFinger = Math.min(isTall ? 93 : 56, (100 * TOUCH_STRIP_PX) / width);
  const strip = Math.ceil(Math.max(forFinger, rank * (isTall ? 1.45 : 1.14)));
  const height = Math.max(140, strip + (isTall ? (width < 48 ? 90 : 100) : 84));
  const leastRank = Math.min(rank, Math.ceil(Math.max(16, (largePrint ? 2000 : 1500) / width)));
  return { height, rank, leastRank, strip, hasPips: width >= 64 && !largePrint };
}

/** For a table that has not been measured, as on a server. The stylesheet has the same numbers. */
export const DEFAULT_LAYOUT: FaceLayout = {
  height: 140,
  rank: 44,
  leastRank: 44,
  strip: 50,
  hasPips: false,
};

/** From the Two to the Ten: how many pips each side column has, and the heights of those between, from -1 to 1. */
const PIPS: readonly (readonly [side: number, ...middle: number[]])[] = [
  [0, -0.9, 0.9],
  [0, -1, 0, 1],
  [2],
  [2, 0],
  [3],
  [3, -0.5],
  [3, -0.5, 0.5],
  [4, 0],
  [4, -0.67, 0.67],
];
const COURT_HEIGHT = 64;
/** The court layer that takes the suit badge on the sleeve. */
const GOLD = 4;

/** A 24 by 24 shape centred on a point. A negative size stands it on its head. */
const centred = (shape: string, x: number, y: number, size: number): string =>
  place(shape, x - size / 2, y - size / 2, size / 24);

function pips(rank: number, suit: Suit, middleY: number, height: number): string {
  const [side, ...middle] = PIPS[rank - 2]!;
  const size = side > 3 ? 21 : side > 2 ? 25 : 28;
  const pip = (x: number, y: number): string =>
    centred(SUIT_PATHS[suit], x, middleY + (y * (height - size)) / 2, y > 0 ? -size : size);
  let path = middle.map((y) => pip(50, y)).join('');
  for (let row = 0; row < side; row++) {
    const y = (2 * row) / (side - 1) - 1;
    path += pip(26, y) + pip(74, y);
  }
  return path;
}

/** The paths of a face, back to front. The first is in the suit's colour. The rank is not here. */
export function facePaths(face: Face, layout: FaceLayout): string[] {
  const { rank, suit } = identityOf(face);
  const shape = SUIT_PATHS[suit];
  const indexSize = Math.min(layout.rank * 0.72, 7 + layout.rank * 0.55);
  // In large print on a phone it needs some of the margin too.
  const right = 95 + Math.max(0, indexSize - 38) / 2;
  const index = centred(
    shape,
    right - indexSize / 2,
    layout.rank * (layout.hasPips ? 0.55 : 0.6),
    indexSize,
  );

  const top = layout.strip + 3;
  const bottom = layout.height - 6;
  const middle = (top + bottom) / 2;
  const court = COURTS[rank - 11];
  if (court) {
    return court.map(([symmetric, single = ''], layer) => {
      const badge = layer === GOLD && layout.hasPips ? place(shape, 24, 15, 0.4, -0.4) : '';
      const scaleY = Math.min(1.36, (bottom - top) / COURT_HEIGHT);
      const figure = place(mirrored(symmetric) + single + badge, 50, bottom, 1.12, -scaleY);
      return layer ? figure : index + figure;
    });
  }
  if (rank > 1 && layout.hasPips) return [index + pips(rank, suit, middle, bottom - top - 2)];
  const size = Math.min(72, bottom - top - 4);
  const large = index + centred(shape, 50, middle, size);
  return face === 'AS' ? [large, centred(SPIDER_PATH, 50, middle, size * 0.46)] : [large];
}
