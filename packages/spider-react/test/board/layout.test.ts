import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cardTop, fanOut, fitColumn } from '../../src/board/layout';
import { faceLayout, facePaths } from '../../src/cards/faces';

const FACES = [...'A23456789TJQK'].flatMap((rank) => [...'SHDC'].map((suit) => rank + suit));
const column = (faces: string[]) => faces.map((face, id) => (face === '?' ? { id } : { id, face }));
const widths = fc.integer({ min: 24, max: 240 });
const layouts = fc.tuple(widths, fc.boolean(), fc.boolean()).map((given) => faceLayout(...given));

describe('closing up a column', () => {
  const face = { height: 140, rank: 40, leastRank: 20, strip: 50, hasPips: false };
  // Two backs, the head of a run, two insides, its tail, and the last card.
  const mixed = column('? ? 9H 8H 7H 6H KS'.split(' '));
  function fit(room: number) {
    const { spacing, rank, isCrowded } = fitColumn(mixed, { face, height: 1.4 + room / 100 });
    const strips = [spacing.back, spacing.face, spacing.inside].map((strip) =>
      Math.round(strip * 100),
    );
    return [...strips, rank, isCrowded];
  }

  test('face-down cards give a little first', () => {
    expect(fit(Infinity)).toEqual([22, 50, 50, 40, false]);
    expect(fit(236)).toEqual([18, 50, 50, 40, false]);
  });

  test('then all close up together, and a rank shrinks so that it stays whole', () => {
    expect(fit(207)).toEqual([14, 45, 45, 40, false]);
    expect(fit(138)).toEqual([9, 30, 30, 29, false]);
  });

  test('then the insides of same-suit runs, and only then the other faces', () => {
    expect(fit(90)).toEqual([7, 31, 7, 30, true]);
    expect(fit(50)).toEqual([7, 11, 7, 20, true]);
  });

  test('any column fits any height, fanned or not', () => {
    const faces = fc.array(fc.constantFrom(...FACES), { minLength: 1, maxLength: 80, size: 'max' });
    fc.assert(
      fc.property(
        faces,
        fc.nat(5),
        layouts,
        fc.integer({ min: 2, max: 20 }),
        fc.nat(9),
        (up, down, face, tallness, at) => {
          const cards = column([...Array(down).fill('?'), ...up]);
          const table = { face, height: face.height / 100 + tallness / 2 };
          const { spots, covers } = fanOut(cards, at, table);
          for (const top of [cardTop(cards, cards.length - 1, table), ...spots.map(({ y }) => y)]) {
            expect(top).toBeLessThanOrEqual(tallness / 2 + 1e-9);
          }
          expect(covers).toContain(at);
          expect(covers.every((covered) => covered >= 0 && covered < 10)).toBe(true);
        },
      ),
      { seed: 1 },
    );
  });
});

describe('a face', () => {
  test('has a rank that grows with the card, and more so in large print', () => {
    const rankPx = (width, largePrint) => (faceLayout(width, false, largePrint).rank * width) / 100;
    const sizes = [29, 36, 61, 75, 117, 170].map((width) => rankPx(width, false));
    expect(sizes).toEqual(sizes.toSorted((a, b) => a - b));
    fc.assert(
      fc.property(widths, (width) => rankPx(width, true) > 1.15 * rankPx(width, false)),
      { seed: 1 },
    );
  });

  test('draws nothing but its small suit in the strip that a covering card leaves in view', () => {
    fc.assert(
      fc.property(layouts, fc.constantFrom(...FACES), (layout, face) => {
        const [, ...shapes] = facePaths(face, layout).join('').split('M').filter(Boolean);
        // The last point of each segment is on the curve. The others only steer it.
        const heights = shapes.flatMap((shape) =>
          shape
            .split(/[LQCZ]/)
            .filter(Boolean)
            .map((segment) => Number(segment.split(' ').at(-1))),
        );
        expect(Math.min(...heights)).toBeGreaterThanOrEqual(layout.strip);
        expect(Math.max(...heights)).toBeLessThanOrEqual(layout.height);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
