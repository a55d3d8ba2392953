import { describe, expect, test } from 'vitest';
import { aceToKing, faceOf, packOf } from '#core/rules/card';
import { drawFace } from '../src/art/draw-face';

function drawn(identity, size) {
  const card = document.createElement('div');
  drawFace(card, identity, size);
  return card;
}

/** The heights that each shape of the first layer spans, on a card that runs from -70 to 70. */
function shapesOf(card) {
  const outlines = card.querySelector('path').getAttribute('d').split('M').slice(1);
  return outlines.map((outline) => {
    const heights = [...outline.matchAll(/[\d.]+ (-?[\d.]+)/g)].map((match) => Number(match[1]));
    return { top: Math.min(...heights), bottom: Math.max(...heights) };
  });
}

describe.each([
  { size: 'full', strip: 27 },
  { size: 'medium', strip: 36 },
  { size: 'small', strip: 50 },
])('a $size face', ({ size, strip }) => {
  test('has its rank as text and a picture that screen readers skip', () => {
    const cards = aceToKing('H').map((identity) => drawn(identity, size));
    expect(cards.map((card) => card.textContent).join(' ')).toBe('A 2 3 4 5 6 7 8 9 10 J Q K');
    expect(cards[9].dataset.face).toBe('TH');
    for (const card of cards) expect(card.lastChild.getAttribute('aria-hidden')).toBe('true');
  });

  test('has a picture of its own among the courts, made of valid numbers', () => {
    const courts = packOf(4).filter(({ rank }) => rank > 10);
    expect(new Set(courts.map((court) => drawn(court, size).lastChild.innerHTML)).size).toBe(12);
    for (const identity of packOf(4)) {
      for (const path of drawn(identity, size).querySelectorAll('path')) {
        expect(path.getAttribute('d'), faceOf(identity)).toMatch(/^M[-\d. MLQCZ]+$/);
      }
    }
  });

  test('shows its suit wholly in the top strip', () => {
    for (const identity of packOf(4)) {
      const [index] = shapesOf(drawn(identity, size));
      expect(index.top).toBeGreaterThan(-70);
      expect(index.bottom).toBeLessThan(-70 + strip);
    }
  });

  test.each([1, 2, 4])('takes at most 3.3 elements on average with %i suits', (suits) => {
    const counts = packOf(suits).map((card) => drawn(card, size).querySelectorAll('*').length);
    expect(counts.reduce((sum, count) => sum + count) / 104).toBeLessThanOrEqual(3.3);
  });

  test('leaves no trace when turned face down', () => {
    const card = drawn({ rank: 12, suit: 'D' }, size);
    drawFace(card, null, size);
    expect(card.outerHTML).toBe('<div></div>');
  });

  test('replaces the face before it, and does not take the picture of its twin', () => {
    const twin = drawn({ rank: 7, suit: 'S' }, size);
    const card = drawn({ rank: 13, suit: 'C' }, size === 'full' ? 'small' : 'full');
    drawFace(card, { rank: 7, suit: 'S' }, size);
    expect(card.isEqualNode(twin)).toBe(true);
  });
});

test.each([2, 3, 4, 5, 6, 7, 8, 9, 10])('a full %i has that many pips, below the strip', (rank) => {
  const pips = shapesOf(drawn({ rank, suit: 'D' }, 'full')).slice(2);
  expect(pips).toHaveLength(rank);
  expect(Math.min(...pips.map((pip) => pip.top))).toBeGreaterThan(-70 + 27);
});
