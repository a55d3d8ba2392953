const tilt = (degrees: number): string => `perspective(20em) rotateY(${degrees}deg)`;

/**
 * Turns over a card that already holds its face: under `data-turning` it wears its back until it
 * is edge-on. Returns what cuts that short.
 */
export function turnOver(card: HTMLElement, delayMs: number): () => void {
  card.setAttribute('data-turning', '');
  let half = card.animate(
    { transform: [tilt(0), tilt(90)] },
    { delay: delayMs, duration: 120, easing: 'ease-in', fill: 'forwards' },
  );
  function stop(): void {
    half.onfinish = null;
    half.cancel();
    card.removeAttribute('data-turning');
  }
  half.onfinish = () => {
    stop();
    half = card.animate({ transform: [tilt(-90), tilt(0)] }, { duration: 140, easing: 'ease-out' });
  };
  return stop;
}
