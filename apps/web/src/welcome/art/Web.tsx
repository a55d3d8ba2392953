import type { ReactNode } from 'react';

const SPOKES = 17;
const RINGS = 15;
const SAG = 0.925;

/** A little unevenness, the same in every build. */
const wobble = (seed: number): number => Math.sin(seed * 12.9898);
const angleOf = (spoke: number): number =>
  ((spoke + 0.2 * wobble(spoke % SPOKES)) / SPOKES) * 2 * Math.PI - Math.PI / 2;
const radiusOf = (knot: number): number =>
  70 * 1.17 ** (knot / SPOKES) * (1 + 0.015 * wobble(knot));
const point = (angle: number, radius: number): string =>
  `${Math.round(Math.cos(angle) * radius)} ${Math.round(Math.sin(angle) * radius)}`;
const knotAt = (knot: number): string => point(angleOf(knot), radiusOf(knot));

/** An orb web: one thread that spirals out over the spokes, with dew on some of its knots. */
export function Web(): ReactNode {
  const knots = Array.from({ length: SPOKES * RINGS }, (_, knot) => knot + 1);
  const spokes = knots.slice(0, SPOKES).map((spoke) => `M0 0L${point(angleOf(spoke), 900)}`);
  const spiral = knots.map((knot) => {
    const between = (angleOf(knot - 1) + angleOf(knot)) / 2;
    return `Q${point(between, radiusOf(knot) * SAG)} ${knotAt(knot)}`;
  });
  const dew = knots.filter((knot) => wobble(knot * 3.7) > 0.86).map((knot) => `M${knotAt(knot)}h0`);

  return (
    <g fill="none" stroke="url(#silk)" strokeLinecap="round">
      <radialGradient id="silk" cx="0" cy="-110" r="760" gradientUnits="userSpaceOnUse">
        <stop offset=".15" stopColor="#ffe9b0" stopOpacity=".6" />
        <stop offset=".45" stopColor="#ffe9b0" stopOpacity=".16" />
        <stop offset="1" stopColor="#ffe9b0" stopOpacity="0" />
      </radialGradient>
      <path d={spokes.join('')} strokeWidth="1.1" />
      <path d={`M${knotAt(0)}${spiral.join('')}`} strokeWidth=".8" />
      <path d={dew.join('')} strokeWidth="5" />
    </g>
  );
}
