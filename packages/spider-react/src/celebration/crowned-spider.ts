import { drawLayers, mirrored } from '../art/path';
import { BURST, createPart, END, SPIDER_LANDS, type Actor, type Scene } from './scene';

/** The right half of its legs, body, eyes and smile, crown, and pupils. */
const LAYERS = [
  'M14 -6Q32 -14 33 -38M16 0Q42 -4 47 -21M16 6Q42 2 46 22M12 12Q32 14 30 39',
  'M0 -21C30 -21 31 24 0 24Z',
  'M1.5 -2C1.5 -13 16.5 -13 16.5 -2C16.5 9 1.5 9 1.5 -2ZM0 13Q4 13 8 11Q6 17 0 17Z',
  'M0 -17L12 -18L17 -36L7 -29L0 -41Z',
  'M4.5 -1C4.5 -6.5 11.5 -6.5 11.5 -1C11.5 4.5 4.5 4.5 4.5 -1Z',
].map(mirrored);

const SPARKS = 21;

/** The spider drops on its thread, bounces, dances and is whisked up again. */
export function crownedSpider({ height, radius }: Scene): Actor {
  const element = createPart('spider-celebration-spider');
  element.append(drawLayers('-50 -50 100 100', LAYERS));
  const aloft = -height / 2 - radius;
  const hang = (y: number, tilt = 0) => ({
    transform: `translateY(${y}px) rotate(${tilt}deg)`,
    easing: 'ease-in-out',
  });
  return {
    element,
    poses: [
      [SPIDER_LANDS - 900, hang(aloft)],
      [SPIDER_LANDS, hang(radius * 0.2)],
      [SPIDER_LANDS + 300, hang(-radius * 0.1, 2)],
      [SPIDER_LANDS + 600, hang(radius * 0.05, -2)],
      [SPIDER_LANDS + 900, hang(0, 1)],
      [BURST + 350, hang(radius * 0.12)],
      [END, hang(aloft)],
    ],
  };
}

/** Stars fly from the hub as the spider lands, and again as the wheel bursts. */
export function sparks({ radius }: Scene): Actor[] {
  return Array.from({ length: SPARKS }, (_, index) => {
    // The golden angle scatters them evenly with no visible pattern.
    const at = (distance: number, scale: number) =>
      `rotate(${index * 137.5}deg) translateY(${distance * radius}px) scale(${scale})`;
    const reach = 1.3 + (index % 5) * 0.2;
    const size = 0.6 + (index % 3) * 0.3;
    const flight = (starts: number, ends: number): Actor['poses'] => [
      [starts, { transform: at(0.2, 0), easing: 'cubic-bezier(.1,.7,.4,.95)' }],
      [ends - 300, { transform: at(reach, size) }],
      [ends, { transform: at(reach + 0.05, 0) }],
    ];
    return {
      element: createPart('spider-celebration-spark'),
      poses: [...flight(SPIDER_LANDS, BURST - 50), ...flight(BURST, END)],
    };
  });
}
