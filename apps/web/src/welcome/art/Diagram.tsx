import { SpiderCard } from '@spider-solitaire/react';
import type { Face } from '@spider-solitaire/react/core';
import type { ReactNode } from 'react';

// Lengths are in hundredths of a card's width.
const [WIDTH, HEIGHT] = [490, 290];
const FACE_UP_STEP = 46;
const FACE_DOWN_STEP = 15;

const arrowAt = (x: number): string => `M${x - 24} 145h46m-14-14 14 14-14 14`;

interface Column {
  x: number;
  /** From the first dealt to the last, with `?` for a card that lies face down. */
  cards: (Face | '?')[];
  /** How many of the last cards have just arrived. */
  moved?: number;
}

const SCENES = {
  move: {
    columns: [
      { x: 95, cards: ['7H'] },
      { x: 295, cards: ['8S', '7H'], moved: 1 },
    ],
    sign: arrowAt(245),
  },
  run: {
    columns: [
      { x: 95, cards: ['6S', '5S'] },
      { x: 295, cards: ['7S', '6S', '5S'], moved: 2 },
    ],
    sign: arrowAt(245),
  },
  deal: {
    columns: [
      { x: 35, cards: ['?'] },
      { x: 50, cards: ['?'] },
      { x: 65, cards: ['?'] },
      { x: 253, cards: ['?', '9S', '2H'], moved: 1 },
      { x: 365, cards: ['?', '5H', 'JS'], moved: 1 },
    ],
    sign: arrowAt(209),
  },
  finish: {
    columns: [
      { x: 95, cards: ['KS', 'QS'] },
      { x: 295, cards: ['3S', '2S', 'AS'] },
    ],
    sign: 'M222 145h2m20 0h2m20 0h2',
  },
} satisfies Record<string, { columns: Column[]; sign: string }>;

export type Scene = keyof typeof SCENES;

/** A column of cards, halfway down the picture. */
function Cards({ x, cards, moved = 0 }: Column): ReactNode {
  const depthOf = (index: number): number =>
    cards
      .slice(0, index)
      .reduce((sum, card) => sum + (card === '?' ? FACE_DOWN_STEP : FACE_UP_STEP), 0);
  const top = (HEIGHT - 140 - depthOf(cards.length - 1)) / 2;
  const share = (length: number, whole: number): string =>
    `${((100 * length) / whole).toFixed(1)}%`;
  return cards.map((card, index) => (
    <SpiderCard
      key={index}
      face={card === '?' ? undefined : card}
      largePrint
      className={index < cards.length - moved ? 'placed' : 'placed moved'}
      style={{ left: share(x, WIDTH), top: share(top + depthOf(index), HEIGHT) }}
    />
  ));
}

export function Diagram({ scene }: { scene: Scene }): ReactNode {
  const { columns, sign } = SCENES[scene];
  return (
    <div className="diagram" aria-hidden>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`}>
        <path className="arrow" d={sign} strokeWidth="6" />
      </svg>
      {columns.map((column) => (
        <Cards key={column.x} {...column} />
      ))}
    </div>
  );
}
