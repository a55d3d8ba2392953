// framer-motion enters the project here and nowhere else. Its mini entry runs on the Web
// Animations API, off the main thread.
import { animate } from 'framer-motion/dom/mini';
import { translation, type Flight, type Spot } from './flight';

const SWEEP_MS = 420;

/** Brings a card to its run by `joinMs`, holds it there until `leaveMs`, then sweeps it home. */
export function flyOff(
  card: HTMLElement,
  [from, inRun, home]: readonly [Spot, Spot, Spot],
  joinMs: number,
  leaveMs: number,
): Flight {
  const total = leaveMs + SWEEP_MS;
  const stops = [from, inRun, inRun, home];
  const controls = animate(
    card,
    { translate: stops.map(translation), scale: stops.map(({ scale }) => String(scale)) },
    {
      duration: total / 1000,
      times: [0, joinMs / total, leaveMs / total, 1],
      ease: ['easeOut', 'linear', [0.5, 0, 0.2, 1]],
    },
  );
  return { finished: controls.finished, cancel: () => controls.cancel() };
}
