import type { Suit } from '#core/rules/card';

/** Each suit as a filled path in a 24 by 24 box. */
export const SUIT_PATHS: Readonly<Record<Suit, string>> = {
  S: 'M12 0C15 5 22.5 9 22.5 14.5C22.5 20 16 21.5 13 17Q13 22 16 24L8 24Q11 22 11 17C8 21.5 1.5 20 1.5 14.5C1.5 9 9 5 12 0Z',
  H: 'M12 23.5C9 18 1 13.5 1 7.5C1 0 10 -1 12 6C14 -1 23 0 23 7.5C23 13.5 15 18 12 23.5Z',
  D: 'M12 0Q16 6.5 21.5 12Q16 17.5 12 24Q8 17.5 2.5 12Q8 6.5 12 0Z',
  C: 'M9 10C1.5 -3 22.5 -3 15 10C26 4.5 26.5 25.5 13 17Q13 22 16 24L8 24Q11 22 11 17C-2.5 25.5 -2 4.5 9 10Z',
};
