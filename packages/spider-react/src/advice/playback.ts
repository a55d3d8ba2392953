import type { Step } from '#core/rules/action';
import type { Controller } from '../control/controller';
import type { Notice, Offer } from '../control/interface-state';
import { adviceText } from '../messages/advice';

export interface Playback {
  /** True while one of its own steps is being played, as against the player's. */
  isActing(): boolean;
  stop(): void;
}

/** Plays a solution step by step, with Pause, Step and Stop in the notice. */
export function playBack(controller: Controller, steps: readonly Step[], paceMs: number): Playback {
  const { ui } = controller;
  let played = 0;
  let isActing = false;
  let isStopped = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let notice: Notice;

  const offer = (name: 'pause' | 'resume' | 'step' | 'stop', run: () => void): Offer => ({
    action: name,
    label: adviceText(`playback.${name}`),
    run,
  });

  // Another notice or a dialog would hide the controls, so the cards must not move on under it.
  const unsubscribe = ui.subscribe(() => {
    if (isActing) return;
    const now = ui.getState();
    if (now.notice !== notice) stop();
    else if (now.dialog && timer !== undefined) show(true);
  });

  function stop(): void {
    isStopped = true;
    clearTimeout(timer);
    unsubscribe();
    if (ui.getState().notice === notice) ui.set({ notice: null });
  }

  function advance(thenPause: boolean): void {
    isActing = true;
    const refusal = controller.act(steps[played++]!);
    isActing = false;
    if (refusal || played === steps.length) stop();
    else if (!isStopped) show(thenPause);
  }

  function show(isPaused: boolean): void {
    clearTimeout(timer);
    timer = isPaused ? undefined : setTimeout(() => advance(false), paceMs);
    notice = {
      text: adviceText(isPaused ? 'playback.paused' : 'playback.playing', {
        count: steps.length - played,
      }),
      offers: [
        offer(isPaused ? 'resume' : 'pause', () => show(!isPaused)),
        offer('step', () => advance(true)),
        offer('stop', stop),
      ],
    };
    ui.set({ notice });
  }

  show(false);
  return { isActing: () => isActing, stop };
}
