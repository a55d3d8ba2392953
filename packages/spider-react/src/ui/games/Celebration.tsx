// The picture of a win. celebration.css moves each part into its place.
import type { Suit } from '@spider-solitaire/core';
import { faceOf, KING } from '@spider-solitaire/core/internal';
import { memo, type CSSProperties, type ReactNode } from 'react';
import { SPIDER_PATH } from '../../cards/shapes';
import { SpiderCard } from '../../cards/SpiderCard';

const CARDS = 2 * KING;
const SPARKS = 21;
const SPOKES = 12;
/** The web's rings, where the wheel of cards reaches to 50. */
const RINGS = [19, 24, 56, 66, 78, 92, 108, 126];
const REACH = 150;

function point(distance: number, spoke: number): string {
  const angle = (spoke / SPOKES) * 2 * Math.PI;
  return `${(distance * Math.sin(angle)).toFixed(1)} ${(distance * Math.cos(angle)).toFixed(1)}`;
}

function eachSpoke(draw: (spoke: number) => string): string {
  return Array.from({ length: SPOKES }, (_, spoke) => draw(spoke)).join('');
}

function saggingRing(distance: number): string {
  const sag = (spoke: number): string =>
    `Q${point(distance * 0.88, spoke + 0.5)} ${point(distance, spoke + 1)}`;
  return `M${point(distance, 0)}${eachSpoke(sag)}`;
}

const WEB = eachSpoke((spoke) => `M0 0L${point(REACH, spoke)}`) + RINGS.map(saggingRing).join('');

const nth = (index: number): CSSProperties => ({ '--_nth': index }) as CSSProperties;

/** A web spreads, two runs fan out into a wheel, and the spider comes down to its hub. */
export const Celebration = memo(function Celebration({ suits }: { suits: Suit[] }): ReactNode {
  const kinds = [...new Set(suits)];
  const faces = Array.from({ length: CARDS }, (_, index) =>
    faceOf({
      rank: KING - (index % KING),
      suit: kinds[Math.floor((index * kinds.length) / CARDS)]!,
    }),
  );
  return (
    <div className="spider-celebration" aria-hidden>
      <svg className="spider-web" viewBox={`${-REACH} ${-REACH} ${2 * REACH} ${2 * REACH}`}>
        <path d={WEB} />
      </svg>
      {Array.from({ length: SPARKS }, (_, index) => (
        <span key={index} className="spider-spark" style={nth(index)} />
      ))}
      <div className="spider-wheel">
        {faces.map((face, index) => (
          <SpiderCard key={index} face={face} style={nth(index)} />
        ))}
      </div>
      <span className="spider-emblem">
        <svg viewBox="-5 -5 34 34">
          <path d={SPIDER_PATH} />
        </svg>
      </span>
    </div>
  );
});
