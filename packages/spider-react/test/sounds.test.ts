import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RECIPES } from '../src/sound/recipes';
import { createSounds } from '../src/sound/sounds';

const parameter = () => ({
  setValueAtTime() {},
  linearRampToValueAtTime() {},
  exponentialRampToValueAtTime() {},
});

function installAudio(overrides = {}) {
  const start = vi.fn();
  const context = {
    currentTime: 0,
    sampleRate: 8,
    resume: vi.fn(async () => {}),
    suspend: vi.fn(async () => {}),
    close: vi.fn(async () => {}),
    createBuffer: () => ({ getChannelData: () => new Float32Array(8) }),
    createGain: () => ({ gain: parameter(), connect() {} }),
    createBiquadFilter: () => ({ frequency: parameter(), connect() {} }),
    createOscillator: () => ({ frequency: parameter(), connect() {}, start, stop() {} }),
    createBufferSource: () => ({ connect() {}, start }),
    ...overrides,
  };
  const construct = vi.fn(function () {
    return context;
  });
  vi.stubGlobal('AudioContext', construct);
  return { context, construct, start };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each(Object.keys(RECIPES))(
  '%s is played to its end, then the context sleeps',
  async (name) => {
    const { context, start } = installAudio();
    const seconds = Math.max(...RECIPES[name].map((voice) => voice.at + voice.length));
    createSounds().play(name);
    await vi.advanceTimersByTimeAsync(seconds * 1000);
    expect(start).toHaveBeenCalledTimes(RECIPES[name].length);
    expect(context.suspend).not.toHaveBeenCalled();
    await vi.runAllTimersAsync();
    expect(context.suspend).toHaveBeenCalledOnce();
  },
);

test('one context is opened on first use, and closing ends everything', async () => {
  const { context, construct, start } = installAudio();
  const sounds = createSounds();
  expect(construct).not.toHaveBeenCalled();
  sounds.play('move');
  await vi.advanceTimersByTimeAsync(10);
  start.mockClear();
  sounds.play('turn');
  sounds.close();
  sounds.play('win');
  await vi.advanceTimersByTimeAsync(10);
  expect(construct).toHaveBeenCalledOnce();
  expect(context.close).toHaveBeenCalledOnce();
  expect(start).not.toHaveBeenCalled();
  expect(vi.getTimerCount()).toBe(0);
});

test('sounds that the browser held back do not all play at once later', async () => {
  const gesture = new Promise((allow) => setTimeout(allow, 3000));
  const { start } = installAudio({ resume: () => gesture });
  createSounds().play('deal');
  await vi.runAllTimersAsync();
  expect(start).not.toHaveBeenCalled();
});

// Vitest fails the run on an unhandled rejection, so these cover late failures too.
test.each([
  ['missing', () => vi.stubGlobal('AudioContext', undefined)],
  ['refused', () => installAudio({ resume: () => Promise.reject(new Error('not allowed')) })],
  ['broken', () => installAudio({ createGain: undefined, close: undefined })],
])('audio that is %s throws nothing', async (_, install) => {
  install();
  const sounds = createSounds();
  expect(() => sounds.play('win')).not.toThrow();
  await vi.runAllTimersAsync();
  expect(() => sounds.close()).not.toThrow();
});
