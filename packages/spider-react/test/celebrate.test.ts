import { afterEach, beforeEach, expect, test } from 'vitest';
import { celebrate } from '../src/celebration/celebrate';

const SUITS = [...'SHSHDCDC'];
let animations;

beforeEach(() => {
  animations = [];
  Element.prototype.animate = (frames) => {
    const animation = { frames, cancelled: false };
    animation.finished = new Promise((resolve, reject) => {
      animation.finish = resolve;
      animation.cancel = () => {
        animation.cancelled = true;
        reject(new DOMException('cancelled', 'AbortError'));
      };
    });
    animations.push(animation);
    return animation;
  };
});
afterEach(() => void delete Element.prototype.animate);

const stageOf = (width, height) =>
  Object.defineProperties(document.createElement('div'), {
    clientWidth: { value: width },
    clientHeight: { value: height },
  });

test.each([
  [280, 500],
  [2560, 1440],
])('at %i by %i it stays in budget and moves only transform and opacity', (width, height) => {
  const stage = stageOf(width, height);
  celebrate(stage, SUITS, width / 11);
  expect(stage.querySelectorAll('.spider-card')).toHaveLength(26);
  expect(stage.querySelectorAll('*').length).toBeLessThanOrEqual(150);
  expect(stage.querySelector('[data-card], [data-pile]')).toBeNull();
  const keys = animations.flatMap(({ frames }) => frames.flatMap(Object.keys));
  expect(new Set(keys)).toEqual(new Set(['transform', 'opacity', 'offset', 'easing']));
  for (const { frames } of animations) {
    const offsets = frames.map((frame) => frame.offset);
    expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
    expect(offsets.at(-1)).toBe(1);
  }
});

test('stopping clears the stage at once and resolves', async () => {
  const stage = stageOf(390, 844);
  const { stop, finished } = celebrate(stage, SUITS, 36);
  stop();
  expect(stage.childNodes).toHaveLength(0);
  expect(animations.every((animation) => animation.cancelled)).toBe(true);
  await expect(finished).resolves.toBeUndefined();
});

test('it clears the stage itself when it ends', async () => {
  const stage = stageOf(390, 844);
  const { finished } = celebrate(stage, SUITS, 36);
  for (const animation of animations) animation.finish();
  await finished;
  expect(stage.childNodes).toHaveLength(0);
});

test('a hidden stage gets no show', async () => {
  await celebrate(stageOf(0, 0), SUITS, 36).finished;
  expect(animations).toHaveLength(0);
});
