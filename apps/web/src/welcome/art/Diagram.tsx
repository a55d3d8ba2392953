import type { ReactNode } from 'react';
import { Card, PlainCard } from './Card.tsx';

const FACE_UP_STEP = 42;
const FACE_DOWN_STEP = 15;
const ARROW = 'M-24 0H22M8-14 22 0 8 14';

/** Faces from the first dealt to the last, with `?` for a card that lies face down. */
function Column({ x, y = 0, faces }: { x: number; y?: number; faces: string }): ReactNode {
  const cards = faces.split(' ');
  const depthOf = (index: number): number =>
    cards
      .slice(0, index)
      .reduce((sum, face) => sum + (face === '?' ? FACE_DOWN_STEP : FACE_UP_STEP), y);
  return cards.map((face, index) => (
    <g key={index} transform={`translate(${x} ${depthOf(index)})`}>
      {face === '?' ? <Card /> : <PlainCard face={face} />}
    </g>
  ));
}

function Arrow({ transform }: { transform: string }): ReactNode {
  return <path className="arrow" d={ARROW} transform={transform} />;
}

const SCENES = {
  move: (
    <>
      <Column x={-100} y={42} faces="7H" />
      <Arrow transform="translate(0 42)" />
      <Column x={100} y={21} faces="8S 7H" />
      <rect className="moved" x="50" y="-7" width="100" height="140" rx="7" />
    </>
  ),
  run: (
    <>
      <Column x={-100} y={21} faces="6S 5S" />
      <Arrow transform="translate(0 42)" />
      <Column x={100} faces="7S 6S 5S" />
      <rect className="moved" x="50" y="-28" width="100" height="182" rx="7" />
    </>
  ),
  deal: (
    <>
      {[-160, -145, -130].map((x) => (
        <Column key={x} x={x} y={42} faces="?" />
      ))}
      <Arrow transform="translate(-36 42)" />
      <Column x={58} y={15} faces="? 9S 2H" />
      <Column x={168} y={15} faces="? 5H JS" />
    </>
  ),
  finish: (
    <>
      <Column x={-100} y={21} faces="KS QS" />
      <path className="arrow" d="M-22 42h0M0 42h0M22 42h0" strokeWidth="9" />
      <Column x={100} faces="3S 2S AS" />
    </>
  ),
};

export type Scene = keyof typeof SCENES;

export function Diagram({ scene }: { scene: Scene }): ReactNode {
  return (
    <svg className="diagram" viewBox="-245 -100 490 284" aria-hidden>
      {SCENES[scene]}
    </svg>
  );
}
