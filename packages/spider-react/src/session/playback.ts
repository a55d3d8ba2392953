// Plays steps for the player, one by one: a solution, a hint's plan or a finish.
import type { Action } from '@spider-solitaire/core';
import type { Timers } from '../storage/saver';
import type { Advice, Plan, PlaybackCommand, PlaybackKind } from './types';

/** A solution and a plan leave time to read each reason. */
const PACE_MS: Record<PlaybackKind, number> = {
  solution: 1200,
  plan: 800,
  finish: 140,
};
/** In the order in which the button offers them. */
const SPEEDS = [1, 2, 4, 0.5];

export class Playback {
  #played: number;
  #speed = 1;
  #isPaused = false;
  #timers?: Timers;
  #timer?: number;

  /** `play` makes an action, and shows the advice that goes with it. */
  constructor(
    readonly kind: PlaybackKind,
    private readonly start: Plan & { end: number },
    private readonly play: (action: Action) => void,
  ) {
    this.#played = start.played;
  }

  get #isOver(): boolean {
    return this.#played === this.start.end;
  }

  advice(): Advice | null {
    const { kind } = this;
    const played = this.#played;
    const speed = this.#speed;
    const isPaused = this.#isPaused;
    if (this.#isOver) return null;
    const canGoBack = played > this.start.played;
    return { type: 'playback', kind, ...this.start, played, isPaused, speed, canGoBack };
  }

  /** Runs it on these timers, or with none holds it where it is. */
  run(timers: Timers | undefined): void {
    if (timers !== this.#timers) this.#wait(timers);
  }

  #wait(timers: Timers | undefined): void {
    this.#timers?.clearTimeout(this.#timer);
    this.#timers = timers;
    if (this.#isPaused || this.#isOver) return;
    this.#timer = timers?.setTimeout(() => this.go(1), PACE_MS[this.kind] / this.#speed);
  }

  go(direction: 1 | -1): void {
    const action = direction > 0 ? this.start.plan[this.#played]! : ({ type: 'undo' } as const);
    this.#played += direction;
    // The timer is set first, so that a listener which pauses or stops the playback clears it.
    this.#wait(this.#timers);
    this.play(action);
  }

  control(command: PlaybackCommand): void {
    if (this.#isOver) return;
    if (command === 'speed')
      this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length]!;
    else this.#isPaused = command !== 'resume';
    if (command === 'step') this.go(1);
    else if (command === 'back' && this.#played > this.start.played) this.go(-1);
    else this.#wait(this.#timers);
  }
}
