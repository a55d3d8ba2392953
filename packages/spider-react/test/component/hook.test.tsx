import { newGame, status, view } from '@spider-solitaire/core';
import { act, renderHook, waitFor } from '@testing-library/react';
import { StrictMode } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { useSpider, type UseSpiderOptions } from '../../src';
import { settle } from '../session/tabs';
import { LINE, WINNABLE } from '../session/winning-line';
import { NEARLY_WON } from './mounted';

const DEAL = { type: 'deal' } as const;
const LONG = { timeout: 30_000 };

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

async function hook(initialProps: UseSpiderOptions) {
  const { result, rerender } = renderHook(useSpider, { initialProps, wrapper: StrictMode });
  await act(settle);
  return { spider: () => result.current, rerender };
}
const wait = (ms: number) => act(() => void vi.advanceTimersByTime(ms));

test('the clock runs from the first action, stops while paused, and restarts', async () => {
  vi.useFakeTimers();
  const { spider, rerender } = await hook({ defaultGame: WINNABLE });
  wait(5000);
  act(() => void spider().dispatch(DEAL));
  wait(2100);
  expect(spider().timeMs).toBe(2000);
  rerender({ paused: true });
  wait(5000);
  rerender({ paused: false });
  wait(1000);
  expect(spider().timeMs).toBe(3000);
  act(spider().restart);
  expect([spider().timeMs, view(spider().game!)]).toEqual([0, view(WINNABLE)]);
});

test('the clock runs only while the attached board is there and in view', async () => {
  vi.useFakeTimers();
  let report: (entries: object[]) => void;
  vi.stubGlobal(
    'IntersectionObserver',
    class {
      constructor(listener) {
        report = listener;
      }
      observe() {}
      disconnect() {}
    },
  );
  const { spider } = await hook({ defaultGame: WINNABLE });
  act(() => spider().attach(document.body));
  act(() => void spider().dispatch(DEAL));
  for (const isIntersecting of [true, false, true]) {
    act(() => report([{ isIntersecting }]));
    wait(1100);
  }
  act(() => spider().attach(null));
  wait(5000);
  expect(spider().timeMs).toBe(2000);
});

test('a hint shows until the position changes, and the commands keep their identity', async () => {
  const { spider } = await hook({ defaultGame: WINNABLE });
  const { dispatch, hint, newGame, restart, finish } = spider();
  const found = await act(hint);
  expect(spider().shownHint).toBe(found);
  act(() => expect(dispatch(found!.action!)).toBeNull());
  expect(spider()).toMatchObject({ shownHint: null, dispatch, hint, newGame, restart, finish });
});

test('`finish` wins with no mark of help, and is not offered without the solver', async () => {
  const { spider, rerender } = await hook({ defaultGame: NEARLY_WON });
  await waitFor(() => expect(spider().canFinish).toBe(true), LONG);
  rerender({ features: { solver: false } });
  expect(spider().canFinish).toBe(false);
  rerender({});
  act(spider().finish);
  await waitFor(() => expect(status(spider().game!)).toBe('won'), LONG);
  expect(spider()).toMatchObject({ helped: false, canFinish: false });
});

test('a win is in the records by the time they are read', async () => {
  const { spider } = await hook({ defaultGame: WINNABLE, storageKey: 'records' });
  act(() => LINE.forEach(spider().dispatch));
  expect(await act(() => spider().getRecords(1))).toMatchObject({
    played: 1,
    wins: 1,
    bestScore: 1199,
    fewestMoves: 101,
    currentStreak: 1,
  });
  expect(spider().saveStatus).toBe('saved');
});

test('`switchLevel` gives nothing up, and refuses a level that is not one', async () => {
  const { spider } = await hook({
    defaultGame: newGame({ suits: 2, deal: 5 }),
    storageKey: 'levels',
  });
  act(() => void spider().dispatch(DEAL));
  act(() => spider().switchLevel(4));
  act(() => spider().switchLevel(2));
  expect(view(spider().game!)).toMatchObject({ deal: 5, moves: 1 });
  expect(() => spider().switchLevel(3 as never)).toThrow(RangeError);
  return expect(spider().getRecords(3 as never)).rejects.toThrow(RangeError);
});
