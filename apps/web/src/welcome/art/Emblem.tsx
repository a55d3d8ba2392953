import type { CSSProperties, ReactNode } from 'react';
import { Card, ShowCard } from './Card.tsx';
import { Web } from './Web.tsx';

const HAND = [null, '4', '3', '2', 'A'];

/** The end of a run, caught in a web. The web spreads far outside the picture's box. */
export function Emblem(): ReactNode {
  return (
    <svg className="emblem" viewBox="-264 -190 540 380" aria-hidden>
      <Web />
      <g className="dangler">
        <path d="M222-1400V-192" stroke="currentColor" strokeOpacity=".7" />
        <use href="#spider" transform="translate(222 -172) scale(1.5)" />
      </g>
      {HAND.map((rank, place) => (
        <g key={place} className="fanned" style={{ '--place': place - 2 } as CSSProperties}>
          <g transform={`translate(0 ${8 - place * 7}) scale(1.85)`}>
            <rect className="card-shadow" x="-51" y="-64" width="100" height="139" rx="7" />
            {rank ? <ShowCard rank={rank} /> : <Card />}
          </g>
        </g>
      ))}
    </svg>
  );
}
