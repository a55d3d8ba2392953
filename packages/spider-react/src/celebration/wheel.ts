import { KING, type Suit } from '#core/rules/card';
import { drawFace } from '../art/draw-face';
import { faceSizeFor } from '../art/face-size';
import { BURST, createPart, END, WHEEL_FULL, type Actor, type Scene } from './scene';

const CARDS = 2 * KING;
const FLIGHT_MS = 650;

/** Cards stream from the finished runs at the top left, circle the web and are flung outwards. */
export function wheelOfCards(scene: Scene, suits: readonly Suit[], cardWidth: number): Actor[] {
  const width = Math.round(scene.radius * 0.3);
  const homeX = scene.width / 2 - cardWidth * 0.7;
  const homeY = scene.height / 2 - cardWidth * 0.9;
  const homeAngle = (-Math.atan2(homeX, homeY) * 180) / Math.PI;
  // On a wide stage a longer way round would carry the stream over the top edge.
  const entry = scene.width > scene.height ? 22 : 60;
  const beyondEdge = Math.hypot(scene.width, scene.height) / 2 + width;
  // In polar form, so that the browser's own interpolation bends each flight into a spiral.
  const at = (angle: number, distance: number, spin = 0, scale = 1) =>
    `rotate(${homeAngle + angle}deg) translateY(${-distance}px) rotate(${spin}deg) scale(${scale})`;

  return Array.from({ length: CARDS }, (_, index) => {
    const element = createPart('spider-card');
    const suit = suits[Math.floor((index * suits.length) / CARDS)] ?? 'S';
    element.style.setProperty('--_card-w', `${width}px`);
    drawFace(element, { rank: KING - (index % KING), suit }, faceSizeFor(width));
    // Each card lies under the one before it, which leaves its rank in view as the wheel turns.
    element.style.zIndex = String(CARDS - index);

    const share = index / CARDS;
    const leaves = share * (WHEEL_FULL - FLIGHT_MS);
    const home = at(0, Math.hypot(homeX, homeY), -homeAngle, cardWidth / width);
    const place = entry + 360 * (1 - share);
    return {
      element,
      poses: [
        [leaves, { transform: home, opacity: 0 }],
        [leaves + 30, { transform: home, opacity: 1, easing: 'cubic-bezier(.3,.2,.5,.8)' }],
        [leaves + FLIGHT_MS, { transform: at(entry, scene.radius) }],
        [WHEEL_FULL, { transform: at(place, scene.radius), easing: 'cubic-bezier(.15,.5,.5,.9)' }],
        [BURST - 200, { transform: at(place + 130, scene.radius), easing: 'ease-in-out' }],
        [BURST, { transform: at(place + 134, scene.radius * 0.88), easing: 'ease-out' }],
        [END - 300, { opacity: 1 }],
        [END, { transform: at(place + 190, beyondEdge, index % 2 ? 260 : -200, 1.4), opacity: 0 }],
      ],
    };
  });
}
