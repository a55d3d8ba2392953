// On the table. test/dialogs/features.test.tsx has the menu.
import { newGame, parsePosition } from '@spider-solitaire/core';
import { act, cleanup, fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { mount, NEARLY_WON, WIN } from './mounted';

const DEAL = newGame({ suits: 1, deal: 29 });
const LONG = { timeout: 30_000 };
/** The Ace of column 7 takes the empty column, and nothing can move after that. */
const TRAP = parsePosition(`1: [TH 3H] 9H JH\n2: [8H 9S] 4H\n3: [QH 3S] AH\n4: [2H KH] 6S
  5: [2S 5S] JS\n6: [7H TS] 4S\n7: [7S 6H] AS\n8: [5H] 8S\n9: [QS] KS\ndone: S S S H H H`).value;
const BLUNDER = { type: 'move', from: 6, to: 9, count: 1 } as const;

const parts = () =>
  [...document.querySelectorAll<HTMLElement>('[data-action], [data-stat]')].map(
    ({ dataset }) => dataset.action ?? dataset.stat,
  );
/** Whether the game took the key. */
const takes = (key: string, more = {}) =>
  !fireEvent.keyDown(screen.getByRole('application'), { key, ...more });

async function partsAtDeadEnd(features: object) {
  cleanup();
  const game = await mount({ defaultGame: TRAP, features });
  act(() => void game.spider().dispatch(BLUNDER));
  return new Set(parts());
}

test.each([
  ['hint', 'hint review'],
  ['undo', 'redo undo'],
  ['otherGames', 'difficulty new'],
  ['toolbar', 'deal hint menu redo sound'],
  ['stats', 'moves score time'],
])('without %s, a dead end loses just these: %s', async (feature, gone) => {
  const left = await partsAtDeadEnd({ [feature]: false });
  expect([...(await partsAtDeadEnd({}))].filter((part) => !left.has(part)).sort()).toEqual(
    gone.split(' '),
  );
});

test('the keys of a false feature are left to the host, and the ref still has it', async () => {
  const game = await mount({ defaultGame: DEAL, features: { hint: false, undo: false } });
  expect(takes('d')).toBe(true);
  const control = { ctrlKey: true };
  expect([takes('h'), takes('u'), takes('z', control), takes('y', control)]).not.toContain(true);
  expect(game.moves()).toBe('1');
  act(() => expect(game.spider().dispatch({ type: 'undo' })).toBeNull());
});

test('without the win dialog, a win opens nothing and offers nothing', async () => {
  const opened: boolean[] = [];
  const onDialogChange = (isOpen: boolean) => opened.push(isOpen);
  const game = await mount({
    defaultGame: NEARLY_WON,
    features: { winDialog: false },
    onDialogChange,
  });
  act(() => void game.spider().dispatch(WIN));
  expect(game.root().dataset.status).toBe('won');
  expect(opened).toEqual([]);
  expect(parts()).not.toContain('new');
});

test('the offer to finish goes with the solver', async () => {
  const game = await mount({ defaultGame: NEARLY_WON });
  await waitFor(() => expect(parts()).toContain('finish'), LONG);
  game.update({ features: { solver: false } });
  expect(parts()).not.toContain('finish');
});

test('a hint that shows goes with its feature', async () => {
  const game = await mount({ defaultGame: DEAL });
  await act(game.spider().hint);
  expect(document.querySelector('[data-hinted]')).toBeTruthy();
  game.update({ features: { hint: false } });
  expect(document.querySelector('[data-hinted]')).toBeNull();
});

test('a solution stops playing when the solver is taken away', async () => {
  const game = await mount({ defaultGame: TRAP });
  for (const action of ['menu', 'can-win', 'show', 'pause']) {
    await waitFor(() => expect(parts()).toContain(action), LONG);
    fireEvent.click(document.querySelector(`[data-action="${action}"]`)!);
  }
  expect(parts()).toContain('step');
  game.update({ features: { solver: false } });
  expect(parts()).not.toContain('step');
});
