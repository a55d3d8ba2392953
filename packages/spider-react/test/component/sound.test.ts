import { act, fireEvent, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createSpeaker } from '../../src/hook/use-sound';
import { mount } from './mounted';

const createSounds = () => createSpeaker(() => globalThis);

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

test.each(['move', 'turn', 'deal', 'finish', 'win', 'refuse', 'undo'])(
  '%s is played, and after its end the context sleeps',
  async (name) => {
    const { context, start } = installAudio();
    createSounds().play(name);
    await vi.dynamicImportSettled();
    await vi.advanceTimersByTimeAsync(3000);
    expect(start).toHaveBeenCalled();
    expect(context.suspend).not.toHaveBeenCalled();
    await vi.runAllTimersAsync();
    expect(context.suspend).toHaveBeenCalledOnce();
  },
);

test('a press starts the audio within the gesture, as iOS requires', async () => {
  const { context } = installAudio();
  const { root } = await mount();
  fireEvent.pointerDown(root());
  expect(context.resume).not.toHaveBeenCalled();
  fireEvent.click(screen.getByRole('button', { name: 'Sound' }));
  expect(context.resume).toHaveBeenCalledOnce();
  fireEvent.pointerDown(root());
  expect(context.resume).toHaveBeenCalledTimes(2);
});

test('one context is opened on first use, and closing ends everything', async () => {
  const { context, construct, start } = installAudio();
  const sounds = createSounds();
  expect(construct).not.toHaveBeenCalled();
  sounds.play('move');
  await vi.dynamicImportSettled();
  start.mockClear();
  sounds.play('turn');
  sounds.close();
  await vi.dynamicImportSettled();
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

test('a pause cuts the sound off, and the host’s own moves then make none', async () => {
  const { context, start } = installAudio();
  const props = { storageKey: null, defaultSettings: { sound: true } };
  const game = await mount(props);
  const deal = () => act(async () => void game.spider().dispatch({ type: 'deal' }));
  await deal();
  expect(start).toHaveBeenCalled();

  start.mockClear();
  game.update({ ...props, paused: true });
  expect(context.close).toHaveBeenCalledOnce();
  await deal();
  expect([game.moves(), start.mock.calls]).toEqual(['2', []]);
});
