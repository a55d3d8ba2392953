import { newGame, saveGame, type Game } from '@spider-solitaire/core';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import type { SpiderEvent } from '../../src';
import { captureErrors, mount, NEARLY_WON, WIN } from './mounted';

const DEAL = newGame({ suits: 1, deal: 29 });
const LONG = { timeout: 30_000 };
const key = (key: string, more = {}) =>
  fireEvent.keyDown(screen.getByRole('application'), { key, ...more });
const button = (action: string) => document.querySelector(`[data-action="${action}"]`)!;
async function press(...actions: string[]) {
  for (const action of actions) {
    await waitFor(() => expect(button(action)).toBeTruthy(), LONG);
    fireEvent.click(button(action));
  }
}

/** A game under StrictMode. `heard` gives the events since it was last called. */
async function listenTo(defaultGame: Game, props = {}) {
  const events: SpiderEvent[] = [];
  const game = await mount({ defaultGame, onEvent: (event) => events.push(event), ...props });
  const heard = () =>
    events.splice(0).map((event) => (event.type === 'action' ? event.action.type : event.type));
  return { ...game, events, heard };
}

test('a game starts once, and is resumed once on the next visit', async () => {
  const first = await listenTo(DEAL, { storageKey: 'a' });
  await press('deal');
  first.unmount();
  expect(first.heard()).toEqual(['start', 'deal']);
  expect((await listenTo(DEAL, { storageKey: 'a' })).heard()).toEqual(['resume']);
});

test('a store that answers later starts the game once too', async () => {
  const storage = { getItem: async () => null, setItem: async () => {}, removeItem() {} };
  const game = await listenTo(DEAL, { storageKey: 'slow', storage });
  await waitFor(() => expect(game.spider().getGame()).toBeTruthy());
  await act(() => game.spider().flush());
  expect(game.heard()).toEqual(['start']);
});

test('a button, a key and the ref each tell of an action once, and a refusal of none', async () => {
  const game = await listenTo(DEAL);
  game.heard();
  await press('undo', 'deal', 'undo', 'redo');
  key('d');
  key('u');
  key('z', { ctrlKey: true, shiftKey: true });
  act(() => void game.spider().dispatch({ type: 'deal' }));
  expect(game.events.at(-1)!.game).toBe(game.spider().getGame());
  expect(game.heard()).toEqual(['deal', 'undo', 'redo', 'deal', 'undo', 'redo', 'deal']);
});

test('a button, a key and the ref each tell of a hint once', async () => {
  const game = await listenTo(DEAL);
  game.heard();
  for (const ask of [() => press('hint'), () => key('h'), () => act(game.spider().hint)]) {
    await ask();
    await waitFor(() => expect(game.events).not.toEqual([]), LONG);
    expect(game.events).toMatchObject([{ type: 'hint', hint: { action: { type: 'move' } } }]);
    game.heard();
  }
});

test('the solver’s answer is help, and its playback wins once', async () => {
  const game = await listenTo(NEARLY_WON);
  await press('menu', 'can-win', 'show');
  await waitFor(() => expect(game.events.at(-1)!.type).toBe('win'), LONG);
  expect(game.events.at(-1)).toMatchObject({
    result: { helped: true, save: saveGame(game.spider().getGame()!) },
  });
  expect(game.heard()).toEqual(['start', 'help', 'help', 'move', 'win']);
});

test('a new game gives up only one that was under way, and a restart none', async () => {
  const game = await listenTo(DEAL);
  act(() => game.spider().newGame());
  expect(game.heard()).toEqual(['start', 'start']);
  await press('deal', 'menu', 'restart', 'confirm');
  expect(game.heard()).toEqual(['deal', 'start']);
  await press('deal');
  const left = game.spider().getGame();
  await press('menu', 'new', 'confirm');
  expect(game.events[1]!.game).toBe(left);
  expect(game.heard()).toEqual(['deal', 'give-up', 'start']);
});

test('a store that stays full is reported once', async () => {
  let isFull = false;
  const storage = {
    getItem: (key: string) => localStorage.getItem(key),
    removeItem: (key: string) => localStorage.removeItem(key),
    setItem(key: string, value: string) {
      if (isFull) throw new Error('Full');
      localStorage.setItem(key, value);
    },
  };
  const game = await listenTo(DEAL, { storageKey: 'full', storage });
  isFull = true;
  await press('deal', 'deal');
  expect(game.heard()).toEqual(['start', 'deal', 'save-failed', 'deal']);
});

test('an `onEvent` that throws is logged, and `onWin` is still called', async () => {
  const errors = captureErrors();
  let wins = 0;
  const onEvent = () => {
    throw new Error('Oops');
  };
  const game = await mount({ defaultGame: NEARLY_WON, onEvent, onWin: () => wins++ });
  act(() => void game.spider().dispatch(WIN));
  expect(wins).toBe(1);
  expect(errors).toHaveBeenCalledWith(
    expect.stringContaining('"onEvent" threw'),
    expect.anything(),
  );
});
