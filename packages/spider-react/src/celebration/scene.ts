/** The moments of the show, in milliseconds from its start. */
export const WHEEL_FULL = 2000;
export const SPIDER_LANDS = 2600;
export const BURST = 3800;
export const END = 4800;

/** A keyframe, and when it is reached. */
export type Pose = readonly [time: number, frame: Keyframe];

/** One thing that moves. The style sheet puts it at the centre of the stage. */
export interface Actor {
  readonly element: HTMLElement | SVGElement;
  readonly poses: readonly Pose[];
}

/** The stage's size and the radius of the wheel of cards, in pixels. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  readonly radius: number;
}

export function createPart(className: string): HTMLElement {
  const element = document.createElement('div');
  element.className = className;
  return element;
}
