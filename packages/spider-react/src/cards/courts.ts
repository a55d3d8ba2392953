/** What is drawn on both sides of the figure, given for the right side, and what is drawn once. */
type Layer = readonly [symmetric: string, single?: string];

const ROBE: Layer = ['M0 0L40 0C40 16 32 22 10 26L0 26Z'];
const FACE = 'M0 48L10 48L10 36Q9 27 4 25L5 21L0 17Z';
const HAND = 'M-32 12C-32 18 -24 18 -24 12C-24 6 -32 6 -32 12Z';
const FINGERS = 'M-28 13L-25 13M-28 10.5L-25 10.5';
const BELT = 'M0 0L39 0M0 5L4 0L0 0Z';

/**
 * The Jack, Queen and King from the waist up. The origin is the middle of the waist, y points up,
 * and a card is 100 wide. The layers are robe, trim, skin, hair, gold and pen lines, in the order
 * that styles/card/face.css colours them.
 */
export const COURTS: readonly (readonly Layer[])[] = [
  [
    ROBE,
    ['M0 0L18 0L22 23L0 25Z', 'M-11 46C-24 53 -12 62 3 59C16 57 17 50 11 46Z'],
    [FACE, HAND],
    [
      'M10 45Q15 41 14 33Q18 27 9 27Q12 36 9 42Z',
      'M-10 46L10 46L9 41L5 44Q-3 40 -10 41ZM-28 17L-28 32',
    ],
    [
      BELT + 'M6 25L14 25L10 16L1 17ZM18 0L22 23M0 13L1 12L0 11L0 13M4 12L13 12M4 8L12 8',
      'M-11 46L11 46L11 48L-11 48ZM6 49Q6 62 21 64Q20 52 6 49ZM-28 41L-31 33L-28 28L-25 33ZM-32 27L-24 27',
    ],
    ['M4.5 37L4.5 36M3 39.5L7 39.5', 'M0 36L-1 32L1 32M-3 29Q1 27 4 30M7 50Q11 57 17 61' + FINGERS],
  ],
  [
    ROBE,
    ['M0 0L8 0Q24 16 22 35Q12 32 0 26Z', 'M-28 17L-28 30M-28 21Q-36 21 -36 27Q-29 27 -28 21Z'],
    ['M0 48L10 48L10 37Q8 29 3 26Q3 22 11 21Q8 12 0 12Z', HAND],
    ['M0 49C18 52 13 38 16 31C20 22 16 18 13 13C13 22 6 24 9 32Q11 42 0 46Z'],
    [
      BELT +
        'M0 49L10 48L14 58L6 54L0 62ZM0 12Q8 12 10 18M8 0Q17 8 21 20M0 22L2 19L0 16ZM10 33L11 30L9 30Z',
      'M-28 30Q-35 31 -34 39L-30 37L-28 41L-26 37L-22 39Q-21 31 -28 30Z',
    ],
    [
      'M2.5 37Q5 35 7.5 37.5M3 40Q5 41 7 40M0 28.8Q1.5 28.8 2.5 30M0 32.5L0.5 32.5M0 55L1 53L0 51',
      FINGERS,
    ],
  ],
  [
    ROBE,
    ['M0 0L13 0L20 24L0 26Z'],
    [FACE, HAND],
    [
      'M10 47C16 45 13 37 17 32Q18 26 11 27Q10 14 0 9L0 26Q4 26 4 29Q9 29 10 37ZM0 33Q4 34 8 29Q3 29 0 31Z',
      'M-30 19L-30 37L-28 42L-26 37L-26 19Z',
    ],
    [
      BELT + 'M0 47L12 47L17 61L10 55L8 61L4 55L0 64ZM13 0L17 0L24 22L20 24Z',
      'M-35 18L-21 18L-21 17L-35 17ZM-28 7L-28 4',
    ],
    ['M4.5 38.5L4.5 37.5M2.5 41Q5 43 7.5 41M0 33.5L1.5 34M0 27.5L2 28M0 50L11 50', FINGERS],
  ],
];
