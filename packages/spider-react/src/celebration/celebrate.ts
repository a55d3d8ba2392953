import type { Suit } from '#core/rules/card';
import { crownedSpider, sparks } from './crowned-spider';
import { createPart, END, type Actor } from './scene';
import { goldenWeb } from './web';
import { wheelOfCards } from './wheel';

export interface Celebration {
  /** Resolves when the show ends or is stopped. It never rejects. */
  readonly finished: Promise<void>;
  stop(): void;
}

/** Every actor runs for the whole show, holding its first pose until its cue. */
function perform({ element, poses }: Actor): Animation {
  const frames = poses.map(([time, frame]) => ({ ...frame, offset: time / END }));
  return element.animate([{ ...frames[0], offset: 0 }, ...frames], { duration: END, fill: 'both' });
}

/** Plays the win on `stage`, which fills the game's box, and leaves it empty again. */
export function celebrate(
  stage: HTMLElement,
  suits: readonly Suit[],
  cardWidth: number,
): Celebration {
  const { clientWidth: width, clientHeight: height } = stage;
  // A hidden game has nothing to show, and a host's test DOM may have no animations.
  if (!width || !height || !stage.animate) return { finished: Promise.resolve(), stop() {} };

  const scene = { width, height, radius: Math.min(width, height) * 0.38 };
  const actors = [
    ...goldenWeb(),
    ...sparks(scene),
    ...wheelOfCards(scene, suits, cardWidth),
    crownedSpider(scene),
  ];
  const show = createPart('spider-celebration');
  show.style.setProperty('--_wheel', `${scene.radius}px`);
  show.style.setProperty('--_drop', `${height}px`);
  show.append(...actors.map((actor) => actor.element));
  stage.append(show);

  const animations = actors.map(perform);
  const stop = () => {
    for (const animation of animations) animation.cancel();
    show.remove();
  };
  const finished = Promise.allSettled(animations.map((animation) => animation.finished)).then(stop);
  return { finished, stop };
}
