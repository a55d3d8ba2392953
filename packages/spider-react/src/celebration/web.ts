import { drawLayers } from '../art/path';
import { BURST, createPart, END, type Actor } from './scene';

const SPOKES = 12;
/** Three bands of threads, spun one after another. The wheel of cards lies at 100. */
const BANDS = [
  [18, 32],
  [46, 60, 74],
  [132, 160, 192],
];
const REACH = 220;

function point(distance: number, spoke: number): string {
  const angle = (spoke / SPOKES) * 2 * Math.PI;
  return `${distance * Math.sin(angle)} ${distance * Math.cos(angle)}`;
}

const eachSpoke = (draw: (spoke: number) => string) =>
  Array.from({ length: SPOKES }, (_, spoke) => draw(spoke)).join('');

const saggingRing = (distance: number) =>
  `M${point(distance, 0)}` +
  eachSpoke((spoke) => `Q${point(distance * 0.87, spoke + 0.5)} ${point(distance, spoke + 1)}`);

/** The table dims and a golden web spreads from the middle. */
export function goldenWeb(): Actor[] {
  const spokes = eachSpoke((spoke) => `M0 0L${point(REACH, spoke)}`);
  const layers = [spokes, ...BANDS.map((band) => band.map(saggingRing).join(''))];
  const dusk: Actor = {
    element: createPart('spider-celebration-dusk'),
    poses: [
      [0, { opacity: 0 }],
      [700, { opacity: 1 }],
      [END - 600, { opacity: 1 }],
      [END, { opacity: 0 }],
    ],
  };
  const threads = layers.map((layer, order): Actor => {
    const element = drawLayers(`${-REACH} ${-REACH} ${2 * REACH} ${2 * REACH}`, [layer]);
    const starts = 200 + order * 330;
    element.classList.add('spider-celebration-web');
    return {
      element,
      poses: [
        [starts, { transform: 'rotate(-60deg) scale(.2)', opacity: 0, easing: 'ease-out' }],
        [starts + 700, { transform: 'rotate(0deg) scale(1)', opacity: 1 }],
        [BURST, { transform: 'rotate(0deg) scale(1)', opacity: 1, easing: 'ease-out' }],
        [END, { transform: 'rotate(12deg) scale(1.2)', opacity: 0 }],
      ],
    };
  });
  return [dusk, ...threads];
}
