// framer-motion enters the project here and nowhere else. Its mini entry runs on the Web
// Animations API, off the main thread.
import { animate } from 'framer-motion/dom/mini';

export interface Flight {
  finished: Promise<unknown>;
  cancel(): void;
}

/** Takes a card through four poses: where it was, into its run, waiting there, and home. */
export function flyOff(
  card: HTMLElement,
  poses: readonly { translate: string; scale: string }[],
  timesMs: readonly number[],
): Flight {
  const total = timesMs.at(-1)!;
  const controls = animate(
    card,
    { translate: poses.map(({ translate }) => translate), scale: poses.map(({ scale }) => scale) },
    {
      duration: total / 1000,
      times: timesMs.map((ms) => ms / total),
      ease: ['easeOut', 'linear', [0.5, 0, 0.2, 1]],
    },
  );
  // framer-motion never settles `finished` after a cancel, as the browser's own animations do.
  let stop: (value?: unknown) => void;
  const stopped = new Promise((resolve) => (stop = resolve));
  return {
    finished: Promise.race([controls.finished, stopped]),
    cancel() {
      controls.cancel();
      stop();
    },
  };
}
