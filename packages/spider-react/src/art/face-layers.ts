import type { Identity, Suit } from '#core/rules/card';
import { COURTS } from './courts';
import type { FaceSize } from './face-size';
import { doubled, mirrored, place } from './path';
import { SPIDER_PATH } from './spider';
import { SUIT_PATHS } from './suits';

/** A card is 100 by 140, with the origin at its centre. */
export const FACE_BOX = '-50 -70 100 140';

/** The court layer that takes the suit badge on the sleeve. */
const GOLD = 4;
/** The centre and size of the suit beside a large rank. */
const LARGE_INDEX: Record<'medium' | 'small', [x: number, y: number, size: number]> = {
  medium: [30, -51, 28],
  small: [27, -45, 37],
};
const COLUMN = 22;
/** Pips stay this near the middle, so that none peeps into the strip of an overlapped card. */
const FIELD = 42.5;
/** From the Two to the Ten: how many pips each side column has, and the heights of those between, from -1 to 1. */
const PIP_LAYOUTS: readonly (readonly [side: number, ...middle: number[]])[] = [
  [0, -1, 1],
  [0, -1, 0, 1],
  [2],
  [2, 0],
  [3],
  [3, -0.5],
  [3, -0.5, 0.5],
  [4, 0],
  [4, -0.67, 0.67],
];

/** A 24 by 24 shape centred on a point. A negative size stands it on its head. */
const centred = (shape: string, x: number, y: number, size: number) =>
  place(shape, x - size / 2, y - size / 2, size / 24);

function pips(rank: number, suit: Suit): string {
  const [side, ...middle] = PIP_LAYOUTS[rank - 2]!;
  const size = side > 3 ? 18.5 : side > 2 ? 21.5 : 24;
  const pip = (x: number, y: number) =>
    centred(SUIT_PATHS[suit], x, y * (FIELD - size / 2), y > 0 ? -size : size);
  let path = middle.map((y) => pip(0, y)).join('');
  for (let row = 0; row < side; row++) {
    const y = (2 * row) / (side - 1) - 1;
    path += pip(-COLUMN, y) + pip(COLUMN, y);
  }
  return path;
}

/** The paths of a face, back to front. The first is in the suit's colour. The rank is not here. */
export function faceLayers({ rank, suit }: Identity, size: FaceSize): string[] {
  const compact = size !== 'full';
  const shape = SUIT_PATHS[suit];
  const index = compact
    ? centred(shape, ...LARGE_INDEX[size])
    : doubled(centred(shape, 36, -57, 17));
  const court = COURTS[rank - 11];
  if (court) {
    return court.map(([symmetric, single = ''], layer) => {
      const figure = mirrored(symmetric) + single;
      const drawn = compact
        ? place(figure, 0, 64, 1.15, -1.25)
        : doubled(place(figure, 0, 0, 1, -1) + (layer === GOLD ? centred(shape, 29, -9, 9) : ''));
      return layer ? drawn : index + drawn;
    });
  }
  const y = { full: 0, medium: 15, small: 33 }[size];
  // A small card shows half of itself under the next, and its big suit must stay out of that half.
  const scale = size === 'small' ? 0.85 : 1;
  if (rank === 1 && suit === 'S') {
    return [index + centred(shape, 0, y, 78 * scale), centred(SPIDER_PATH, 0, y, 36 * scale)];
  }
  return [
    index +
      (compact || rank === 1 ? centred(shape, 0, y, compact ? 66 * scale : 58) : pips(rank, suit)),
  ];
}
