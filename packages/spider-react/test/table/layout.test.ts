import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCard } from '#core/text/position-lines';
import { faceSizeFor } from '../../src/art/face-size';
import { cardNear, dropTarget, laneAt } from '../../src/input/aim';
import { layOutColumn } from '../../src/table/layout';
import { spaceColumn } from '../../src/table/spacing';

function geometry(cardWidth: number, height: number) {
  const box = { x: 0, y: 0, width: 100, height: 50 };
  return {
    cardWidth,
    cardHeight: cardWidth * 1.4,
    faceSize: faceSizeFor(cardWidth),
    lanes: Array.from({ length: 10 }, (_, lane) => lane * (cardWidth + 10)),
    field: { x: 0, y: 60, width: 10 * (cardWidth + 10), height },
    stock: box,
    done: box,
  };
}

const column = (faces: string, down: number) => ({
  cards: faces.split(' ').map((face, id) => ({ id, ...readCard(face)! })),
  down,
});

describe('closing up a column', () => {
  // Two backs, the head of a run, two insides, its tail, and the last card.
  const mixed = column('2S 3S 9H 8H 7H 6H KS', 2);
  function strips(height: number) {
    const { offsets, isCrowded } = spaceColumn(mixed, geometry(100, height));
    return [
      offsets.slice(1).map((offset, index) => Math.round(offset - offsets[index])),
      isCrowded,
    ];
  }

  test('face-down cards go first', () => {
    expect(strips(660)).toEqual([[15, 15, 33, 33, 33, 33], false]);
    expect(strips(260)).toEqual([[6, 6, 27, 27, 27, 27], false]);
    expect(strips(256)).toEqual([[4, 4, 27, 27, 27, 27], false]);
  });

  test('then the insides of same-suit runs, and only then the other faces', () => {
    expect(strips(222)).toEqual([[4, 4, 27, 10, 10, 27], true]);
    expect(strips(190)).toEqual([[4, 4, 15, 6, 6, 15], true]);
  });

  test('any column fits any field, in order, fanned or not', () => {
    const card = fc.record({
      rank: fc.integer({ min: 1, max: 13 }),
      suit: fc.constantFrom('S', 'H'),
    });
    fc.assert(
      fc.property(
        fc.array(card, { minLength: 6, maxLength: 80, size: 'max' }),
        fc.nat(5),
        fc.integer({ min: 24, max: 220 }),
        fc.integer({ min: 2, max: 14 }),
        fc.boolean(),
        (cards, down, width, tallness, isFanned) => {
          const table = geometry(width, width * tallness);
          const { placements } = layOutColumn({ cards, down }, 9, table, isFanned);
          for (const { x, y, z, index } of placements) {
            expect(y).toBeGreaterThanOrEqual(60);
            expect(y + table.cardHeight).toBeLessThanOrEqual(60.001 + table.field.height);
            expect(table.lanes).toContain(x);
            expect(z).toBeGreaterThan(placements[index - 1]?.z ?? 0);
          }
        },
      ),
      { seed: 1 },
    );
  });
});

describe('aiming', () => {
  const table = geometry(100, 630);
  const drop = (x: number, legal: number[]) =>
    dropTarget({ from: 0, count: 1 }, { x, y: 0 }, legal, table);

  test('the gap between columns belongs to the nearer one', () => {
    expect([-40, 104, 106, 5000].map((x) => laneAt(x, table))).toEqual([0, 0, 1, 9]);
  });

  test('a drop takes a legal column nearby, but not from squarely on another', () => {
    expect(drop(270 + 80, [2])).toBe(2);
    expect(drop(270 + 110, [2])).toBe(3);
    expect(drop(270 + 60, [2, 3])).toBe(3);
    expect(drop(50 + 30, [1])).toBe(0);
  });

  test('a near miss finds the wanted card, and a far one nothing', () => {
    const { placements } = layOutColumn(column('2S 9H 4S', 1), 0, table, false);
    const last = placements[2];
    const near = (y: number) => cardNear(placements, y, table, 10, ({ carries }) => !!carries);
    expect([last.y - 11, last.y - 9, last.y + 149, last.y + 151].map(near)).toEqual([
      undefined,
      last,
      last,
      undefined,
    ]);
  });
});
