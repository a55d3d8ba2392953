import { act, cleanup, render } from '@testing-library/react';
import { createRef, StrictMode } from 'react';
import { afterEach, vi } from 'vitest';
import { parsePosition } from '@spider-solitaire/core';
import { SpiderSolitaire, type SpiderSolitaireHandle } from '../../src/index';
import { settle } from '../session/tabs';

afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
});

/** `WIN` wins it. */
export const NEARLY_WON = parsePosition(`
  1: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S
  2: AS
  done: S S S S S S S`).value;
export const WIN = { type: 'move', from: 1, to: 0, count: 1 } as const;

/** Renders a game under StrictMode, which has not yet read its store. */
export function start(props = {}) {
  const ref = createRef<SpiderSolitaireHandle>();
  const game = (props) => <SpiderSolitaire ref={ref} {...props} />;
  const { container, rerender, unmount } = render(game(props), { wrapper: StrictMode });
  return {
    unmount,
    update: (props) => rerender(game(props)),
    spider: () => ref.current!,
    root: () => container.querySelector<HTMLElement>('[data-spider]')!,
    moves: () => container.querySelector('[data-stat="moves"]')!.textContent,
  };
}

export async function mount(props = {}) {
  await settle();
  const game = start(props);
  await act(settle);
  return game;
}

export const captureErrors = () => vi.spyOn(console, 'error').mockImplementation(() => {});
