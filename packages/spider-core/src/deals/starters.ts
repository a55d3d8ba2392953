// Written by `npm run grade`.

/** A few deals that have one grade at every level, for a page that has not loaded all the grades. */
export const STARTERS = {
  easy: [
    14, 60, 87, 146, 199, 215, 265, 271, 287, 341, 403, 635, 668, 671, 748, 778, 784, 830, 868, 890,
  ],
  medium: [1, 47, 629],
  hard: [100, 502, 685],
};
