// The sounds themselves, made from sine waves and noise.
export type SoundName = 'move' | 'turn' | 'deal' | 'finish' | 'win' | 'refuse' | 'undo';

/** One short voice that starts quickly and dies away. Times are in seconds. */
interface Voice {
  /** A tone is a sine wave; paper is noise filtered around the pitch. */
  readonly kind: 'tone' | 'paper';
  readonly at: number;
  readonly length: number;
  readonly volume: number;
  readonly hertz: number;
  /** The pitch at the end, as a multiple of the first. */
  readonly glide: number;
}

const voice =
  (kind: Voice['kind']) =>
  (at: number, length: number, volume: number, hertz: number, glide = 1): Voice => ({
    kind,
    at,
    length,
    volume,
    hertz,
    glide,
  });
const tone = voice('tone');
const paper = voice('paper');

/** A music-box note, in semitones above C5: a long fundamental and a brief overtone. */
function chime(at: number, semitones: number, length: number): Voice[] {
  const hertz = 523.25 * 2 ** (semitones / 12);
  return [tone(at, length, 0.07, hertz), tone(at, length / 4, 0.015, hertz * 4)];
}

const RECIPES: Readonly<Record<SoundName, readonly Voice[]>> = {
  move: [paper(0, 0.07, 0.25, 1700, 0.6), tone(0.005, 0.08, 0.1, 190, 0.6)],
  turn: [paper(0, 0.09, 0.1, 1500, 2.4), paper(0.07, 0.04, 0.14, 2800)],
  deal: Array.from({ length: 10 }, (_, card) =>
    paper(card * 0.045, 0.06, 0.2, 1700 + card * 90, 0.7),
  ),
  finish: [0, 2, 4, 7, 9, 12].flatMap((note, step) => chime(step * 0.07, note, 0.7)),
  win: [
    ...[-5, 0, 4, 7, 4, 7].flatMap((note, step) => chime(step * 0.13, note, 0.6)),
    ...[-12, 0, 7, 12, 16].flatMap((note, step) => chime(0.85 + step * 0.03, note, 1.9)),
  ],
  refuse: [tone(0, 0.11, 0.11, 294, 0.9), tone(0.1, 0.16, 0.1, 247, 0.9)],
  undo: [paper(0, 0.12, 0.16, 2400, 0.35), tone(0, 0.1, 0.04, 440, 0.7)],
};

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

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

export function synthesise(context: BaseAudioContext, name: SoundName): void {
  if (!noises.has(context)) noises.set(context, whiteNoise(context));
  for (const voice of RECIPES[name]) sound(context, noises.get(context)!, voice);
}
