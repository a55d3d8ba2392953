import { SpiderCard } from '@spider-solitaire/react';
import type { CSSProperties, ReactNode } from 'react';
import { Spider } from './Spider.tsx';
import { Web } from './Web.tsx';

const HAND = [undefined, '4S', '3S', '2S', 'AS'] as const;

/** The end of a run, caught in a web. The web spreads far outside the picture's box. */
export function Emblem(): ReactNode {
  return (
    <div className="emblem" aria-hidden>
      <svg viewBox="-264 -190 540 380">
        <Web />
        <g className="dangler">
          <path d="M222-1400V-192" stroke="currentColor" strokeOpacity=".7" />
          <g transform="translate(222 -176) scale(2.4)">
            <Spider />
          </g>
        </g>
      </svg>
      {HAND.map((face, place) => (
        <SpiderCard
          key={place}
          face={face}
          className="fanned"
          style={{ '--place': place - 2 } as CSSProperties}
        />
      ))}
    </div>
  );
}
