import { act, render, waitFor } from '@testing-library/react';
import { StrictMode, useEffect, useRef } from 'react';
import { expect, test } from 'vitest';
import { view } from '@spider-solitaire/core';
import { SpiderSolitaire } from '../../src/index';
import { settle } from '../session/tabs';
import { mount, start } from './mounted';

const slowStore = () => ({
  getItem: async () => null,
  setItem: async () => {},
  removeItem: async () => {},
});
const seen = ({ spider }) => spider().getGame() && view(spider().getGame());

test('`newGame` with a number keeps the game that it leaves, and resumes it', async () => {
  const game = await mount();
  act(() => game.spider().newGame({ suits: 4, deal: 9 }));
  act(() => void game.spider().dispatch({ type: 'deal' }));
  act(() => game.spider().newGame({ deal: 10 }));
  expect(seen(game)).toMatchObject({ suits: 4, deal: 10, moves: 0 });
  act(() => game.spider().newGame({ deal: 9 }));
  expect(seen(game)).toMatchObject({ suits: 4, deal: 9, moves: 1 });
});

test('`newGame` with nothing deals again at the same level, without asking', async () => {
  const game = await mount({ defaultSuits: 2 });
  act(() => void game.spider().dispatch({ type: 'deal' }));
  act(() => game.spider().newGame());
  expect(seen(game)).toMatchObject({ suits: 2, moves: 0 });
});

test.each([
  [{ suits: 3 }, /suits must be 1, 2 or 4/],
  [{ deal: 0 }, /deal must be a whole number/],
  [{ deal: '12' }, /deal must be a whole number/],
])('`newGame(%j)` throws and keeps the game', async (options, message) => {
  const { spider } = await mount();
  const before = spider().getGame();
  expect(() => spider().newGame(options)).toThrow(message);
  expect(spider().getGame()).toBe(before);
});

test.each([null, {}, { type: 'move', from: 0, to: 10, count: 1 }])(
  '`dispatch(%j)` is refused',
  async (action) => {
    const game = await mount();
    act(() => expect(game.spider().dispatch(action)).toBe('malformed'));
    expect(game.moves()).toBe('0');
  },
);

test('before a slow store has answered, only `newGame` waits for it', async () => {
  const game = start({ storage: slowStore(), defaultSuits: 2 });
  expect(game.spider().getGame()).toBeNull();
  expect(game.spider().dispatch({ type: 'deal' })).toBe('not-ready');
  const hint = game.spider().hint();
  game.spider().newGame({ deal: 77 });
  await waitFor(() => expect(seen(game)).toMatchObject({ suits: 2, deal: 77, moves: 0 }));
  expect(await hint).toBeNull();
});

test("it works from the parent's first effect", async () => {
  function Parent() {
    const spider = useRef(null);
    useEffect(() => spider.current.newGame({ suits: 4, deal: 3 }), []);
    return <SpiderSolitaire ref={spider} />;
  }
  const { container } = render(<Parent />, { wrapper: StrictMode });
  await act(settle);
  expect(container.querySelector('[data-spider]').dataset.suits).toBe('4');
});
