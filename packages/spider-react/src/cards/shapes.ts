// The suits and the spider as SVG paths, and the few operations that the drawings need.
import type { Suit } from '@spider-solitaire/core';

/**
 * Scales a path about its origin and then moves it, so that many shapes can share one element.
 * The path must be written in absolute `x y` pairs alone: M, L, Q, C and Z, with no arcs.
 */
export function place(path: string, x: number, y: number, scaleX: number, scaleY = scaleX): string {
  const round = (value: number): number => Math.round(value * 10) / 10;
  return path.replace(
    /(-?[\d.]+) (-?[\d.]+)/g,
    (_, atX, atY) => `${round(x + atX * scaleX)} ${round(y + atY * scaleY)}`,
  );
}

/** The path and its reflection in the line x = 0. */
export const mirrored = (path: string): string => path + place(path, 0, 0, -1, 1);

/** Each suit as a filled path in a 24 by 24 box. */
export const SUIT_PATHS: Readonly<Record<Suit, string>> = {
  S: 'M12 0C15 5 22.5 9 22.5 14.5C22.5 20 16 21.5 13 17Q13 22 16 24L8 24Q11 22 11 17C8 21.5 1.5 20 1.5 14.5C1.5 9 9 5 12 0Z',
  H: 'M12 23.5C9 18 1 13.5 1 7.5C1 0 10 -1 12 6C14 -1 23 0 23 7.5C23 13.5 15 18 12 23.5Z',
  D: 'M12 0Q16 6.5 21.5 12Q16 17.5 12 24Q8 17.5 2.5 12Q8 6.5 12 0Z',
  C: 'M9 10C1.5 -3 22.5 -3 15 10C26 4.5 26.5 25.5 13 17Q13 22 16 24L8 24Q11 22 11 17C-2.5 25.5 -2 4.5 9 10Z',
};

const BODY = 'M0 4Q2 4 2 0C6 -2 5 -9 0 -9Z';
const LEGS =
  'M1 0L7 -3L8 -12L8.2 -2.2L1 1ZM1 1L9 0L12 -6L9.8 1L1 2ZM1 2L9 3L11 9L8.2 4L1 3ZM1 3L6 6L4 12L4.8 6.4L1 4Z';

/** The spider emblem, head down as on its thread: a filled path in a 24 by 24 box. */
export const SPIDER_PATH: string = place(mirrored(BODY + LEGS), 12, 12, 1);
