// When the game makes a sound, and the audio context that it takes.
import { status, type Game } from '@spider-solitaire/core';
import { changeBetween } from '@spider-solitaire/core/internal';
import { useState } from 'react';
import { useClientEffect, useLatest } from '../board/hooks';
import { listen, windowOf } from '../board/listen';
import type { Session } from '../session/session';
import { synthesise, type SoundName } from './synth';

function soundOf(before: Game, after: Game): SoundName {
  const change = changeBetween(before, after);
  if (change.type !== 'step') return change.type === 'other-game' ? 'deal' : 'undo';
  if (status(after) === 'won') return 'win';
  if (change.finished.length > 0) return 'finish';
  if (change.step.type === 'deal') return 'deal';
  return change.turned.length > 0 ? 'turn' : 'move';
}

export interface Speaker {
  /** Call it during a tap or a key press: only then does a phone let a page start its audio. */
  unlock(): void;
  play(name: SoundName): void;
  /** It can be used again afterwards. */
  close(): void;
}

/** Longer than the longest sound. A running context keeps the device's audio hardware awake. */
const IDLE_MS = 4000;
/** A browser holds a context back until a gesture; what was asked for long before is dropped. */
const STALE_MS = 500;

/** Where audio is missing, blocked or broken, the game goes on in silence. */
const ignore = (): void => {};

/** No audio context exists until it is first used. */
export function createSpeaker(windowNow: () => typeof globalThis): Speaker {
  let context: AudioContext | undefined;
  let idleTimer: ReturnType<typeof setTimeout> | undefined;

  async function wake(): Promise<AudioContext> {
    const audio = (context ??= new (windowNow().AudioContext)());
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => audio.suspend().catch(ignore), IDLE_MS);
    await audio.resume();
    return audio;
  }

  async function play(name: SoundName): Promise<void> {
    const asked = performance.now();
    const audio = await wake();
    if (audio === context && performance.now() - asked < STALE_MS) synthesise(audio, name);
  }

  async function release(audio?: AudioContext): Promise<void> {
    await audio?.close();
  }

  return {
    unlock: () => void wake().catch(ignore),
    play: (name) => void play(name).catch(ignore),
    close() {
      clearTimeout(idleTimer);
      release(context).catch(ignore);
      context = undefined;
    },
  };
}

/** Plays what happens on the table while the setting is on. Returns what plays any other sound. */
export function useSound(
  { publisher }: Session,
  element: HTMLElement | null,
  isPaused: boolean,
): (name: SoundName) => void {
  const latest = useLatest({ element, isPaused });
  const [speaker] = useState(() =>
    createSpeaker(() => (latest.current.element ? windowOf(latest.current.element) : window)),
  );
  const isOn = (): boolean => publisher.getState().settings.sound && !latest.current.isPaused;
  const play = useLatest((name: SoundName) => void (isOn() && speaker.play(name)));
  const unlock = useLatest(() => isOn() && speaker.unlock());

  useClientEffect(() => {
    let heard = publisher.getState().game;
    return publisher.listen(() => {
      const { game } = publisher.getState();
      if (game && heard && game !== heard) play.current(soundOf(heard, game));
      heard = game;
    });
  }, [publisher, play]);
  // A pause cuts off the sound that is playing.
  useClientEffect(() => speaker.close, [speaker, isPaused]);
  useClientEffect(() => {
    // A player who only drags makes no tap, so each press asks for the audio that a drop will need.
    const onPress = (): unknown => unlock.current();
    return element ? listen(element, { pointerdown: onPress, touchend: onPress }) : undefined;
  }, [element, unlock]);
  return (name) => play.current(name);
}
