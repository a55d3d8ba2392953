import { RECIPES, type SoundName, type Voice } from './recipes';

export interface Sounds {
  play(name: SoundName): void;
  close(): void;
}

/** Longer than the longest sound. A running context keeps the device's audio hardware awake. */
const IDLE_MS = 4000;
/** A browser holds a context back until a gesture; what was asked for long before is dropped. */
const STALE_MS = 500;
const ATTACK_SECONDS = 0.005;
const SILENCE = 0.0001;

function whiteNoise(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  return buffer;
}

function sound(context: BaseAudioContext, noise: AudioBuffer, voice: Voice): void {
  const start = context.currentTime + voice.at;
  const end = start + voice.length;
  const envelope = context.createGain();
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(voice.volume, start + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
  envelope.connect(context.destination);

  const pitched = voice.kind === 'tone' ? context.createOscillator() : context.createBiquadFilter();
  pitched.frequency.setValueAtTime(voice.hertz, start);
  pitched.frequency.exponentialRampToValueAtTime(voice.hertz * voice.glide, end);
  pitched.connect(envelope);

  if ('start' in pitched) {
    pitched.start(start);
    pitched.stop(end);
    return;
  }
  pitched.type = 'bandpass';
  const source = context.createBufferSource();
  source.buffer = noise;
  source.connect(pitched);
  // A different stretch of noise each time, so that no two cards sound quite alike.
  source.start(start, Math.random() / 2, voice.length);
}

/** Sound is a nicety: where audio is missing, blocked or broken, the game goes on in silence. */
const ignore = () => {};

/** The game's sounds. No audio context exists until the first one is played. */
export function createSounds(): Sounds {
  let context: AudioContext | undefined;
  let noise: AudioBuffer | undefined;
  let idleTimer: ReturnType<typeof setTimeout> | undefined;
  let closed = false;

  async function play(name: SoundName) {
    if (closed) return;
    const asked = performance.now();
    const audio = (context ??= new AudioContext());
    await audio.resume();
    if (closed) return;
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => audio.suspend().catch(ignore), IDLE_MS);
    if (performance.now() - asked > STALE_MS) return;
    noise ??= whiteNoise(audio);
    for (const voice of RECIPES[name]) sound(audio, noise, voice);
  }

  async function close() {
    closed = true;
    clearTimeout(idleTimer);
    await context?.close();
  }

  return {
    play: (name) => void play(name).catch(ignore),
    close: () => void close().catch(ignore),
  };
}
