import type { Flight } from './flight';

const tilt = (degrees: number): string => `perspective(20em) rotateY(${degrees}deg)`;

/** Turns over a card that already holds its face. It wears its back until it is edge-on. */
export function turnOver(card: HTMLElement, delay: number): Flight {
  card.setAttribute('data-turning', '');
  let half = card.animate(
    { transform: [tilt(0), tilt(90)] },
    { delay, duration: 120, easing: 'ease-in', fill: 'forwards' },
  );
  let isCancelled = false;
  function showFace(): void {
    half.cancel();
    card.removeAttribute('data-turning');
  }
  return {
    finished: half.finished.then(() => {
      if (isCancelled) return;
      showFace();
      half = card.animate(
        { transform: [tilt(-90), tilt(0)] },
        { duration: 140, easing: 'ease-out' },
      );
      return half.finished;
    }),
    cancel() {
      isCancelled = true;
      showFace();
    },
  };
}
