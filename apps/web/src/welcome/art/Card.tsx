import type { ReactNode } from 'react';

type Point = readonly [x: number, y: number];

const PIPS: Record<string, Point[]> = {
  2: [
    [0, -30],
    [0, 30],
  ],
  3: [
    [0, -32],
    [0, 0],
    [0, 32],
  ],
  4: [
    [-17, -27],
    [17, -27],
    [-17, 27],
    [17, 27],
  ],
  5: [
    [-17, -27],
    [17, -27],
    [0, 0],
    [-17, 27],
    [17, 27],
  ],
};

function Pip({ suit, at: [x, y], size }: { suit: string; at: Point; size: number }): ReactNode {
  return <use href={`#suit-${suit}`} transform={`translate(${x} ${y}) scale(${size})`} />;
}

/** A card of 100 by 140 around the origin. With no children it lies face down. */
export function Card({ suit, children }: { suit?: string; children?: ReactNode }): ReactNode {
  return (
    <g className="card" data-suit={suit}>
      <rect x="-50" y="-70" width="100" height="140" rx="7" fill="url(#paper)" />
      {children ?? <rect x="-45" y="-65" width="90" height="130" rx="4" fill="url(#weave)" />}
    </g>
  );
}

/** A spade from the Ace, which bears the spider, to the five. */
export function ShowCard({ rank }: { rank: string }): ReactNode {
  return (
    <Card suit="S">
      {[0, 180].map((turn) => (
        <g key={turn} transform={`rotate(${turn})`}>
          <text x="-38" y="-50" fontSize="18" textAnchor="middle">
            {rank}
          </text>
          <Pip suit="S" at={[-38, -39]} size={0.5} />
        </g>
      ))}
      {PIPS[rank]?.map((at) => (
        <Pip key={String(at)} suit="S" at={at} size={at[1] > 0 ? -0.9 : 0.9} />
      )) ?? (
        <>
          <path d="M0-70V-28" stroke="currentColor" strokeWidth=".6" />
          <use href="#spider" transform="translate(0 -1) scale(1.85)" />
        </>
      )}
    </Card>
  );
}

/** A face that can be read in a small diagram, such as `7S`. */
export function PlainCard({ face }: { face: string }): ReactNode {
  const [rank, suit] = [face.charAt(0), face.charAt(1)];
  return (
    <Card suit={suit}>
      <text x="-41" y="-37" fontSize="34">
        {rank}
      </text>
      <Pip suit={suit} at={[29, -49]} size={1.1} />
      <Pip suit={suit} at={[0, 18]} size={2.5} />
    </Card>
  );
}
