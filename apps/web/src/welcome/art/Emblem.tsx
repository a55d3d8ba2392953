import type { CSSProperties, ReactNode } from 'react';
import { Card, ShowCard } from './Card.tsx';
import { Web } from './Web.tsx';

const HAND = [null, '4', '3', '2', 'A'];

/** The end of a run, caught in a web. The web spreads far outside the picture's box. */
export function Emblem(): ReactNode {
  return (
    <svg className="emblem" viewBox="-270 -190 540 380" aria-hidden>
      <Web />
      <g className="dangler">
        <path d="M205-1400V-178" stroke="currentColor" strokeOpacity=".7" />
        <use href="#spider" transform="translate(205 -158) scale(1.5)" />
      </g>
      {HAND.map((rank, place) => (
        <g key={place} className="fanned" style={{ '--place': place - 2 } as CSSProperties}>
          <g transform="translate(0 -5) scale(1.85)">
            {rank ? <ShowCard rank={rank} /> : <Card />}
          </g>
        </g>
      ))}
    </svg>
  );
}
