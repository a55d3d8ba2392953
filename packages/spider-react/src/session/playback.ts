// Plays steps for the player, one by one: a solution, a hint's plan, a finish or a mixed run's route.
import type { Step } from '@spider-solitaire/core';
import { explainPlan } from '@spider-solitaire/core/internal';
import type { Request } from './advice';
import type { Advice, PlaybackKind } from './types';

/** A solution and a plan leave time to read each reason. */
const PACE_MS: Record<PlaybackKind, number> = {
  solution: 1200,
  plan: 800,
  finish: 140,
  route: 260,
};
/** In the order in which the button offers them. */
const SPEEDS = [1, 2, 4, 0.5];

interface Playback {
  kind: PlaybackKind;
  steps: readonly Step[];
  /** How many of them are on the table already. */
  played?: number;
  /** Gets the steps that are left from each new position. */
  onStep?(rest: Step[]): void;
}

/** It goes on until the steps run out or the request is aborted. */
export function playBack(request: Request, playback: Playback): void {
  const { kind, steps, played: first = 0, onStep } = playback;
  const timers = request.getTimers();
  let played = first;
  let speed = 1;
  let isPaused = false;
  let timer: number | undefined;

  function advice(): Advice | null {
    // A route is over in a second, and a notice would only shake the columns.
    if (played === steps.length || (kind === 'route' && !isPaused)) return null;
    const at = played;
    return {
      type: 'playback',
      kind,
      isPaused,
      speed,
      stepsLeft: steps.length - at,
      canGoBack: at > first,
      explain: (game) => explainPlan(game, steps, at),
    };
  }

  function wait(): void {
    timers.clearTimeout(timer);
    if (!isPaused && played < steps.length) {
      timer = timers.setTimeout(() => go(1), PACE_MS[kind] / speed);
    }
  }

  function show(): void {
    wait();
    request.set({ advice: advice() });
  }

  function go(direction: 1 | -1): void {
    const action = direction > 0 ? steps[played]! : ({ type: 'undo' } as const);
    played += direction;
    // The timer is set first, so that a listener which pauses or stops the playback clears it.
    wait();
    const isPlayed = request.play(action, advice());
    if (request.signal.aborted) return;
    if (isPlayed) return onStep?.(steps.slice(played));
    played = steps.length;
    show();
  }

  request.signal.addEventListener('abort', () => timers.clearTimeout(timer));
  request.control = (command) => {
    if (played === steps.length) return;
    if (command === 'speed') speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]!;
    else isPaused = command !== 'resume';
    if (command === 'step') go(1);
    else if (command === 'back' && played > first) go(-1);
    else show();
  };
  // The player has just asked for the first move of these, and has seen what it is.
  if (kind === 'route' || kind === 'plan') go(1);
  else show();
}
