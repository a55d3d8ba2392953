import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newGame, saveGame, view } from '@spider-solitaire/core';
import { settle } from '../session/tabs';
import { captureErrors, mount, NEARLY_WON, WIN } from './mounted';

const DEAL = newGame({ suits: 2, deal: 5 });
const press = (name: string) => fireEvent.click(screen.getByRole('button', { name }));

test('with no props it is a one-suit game that is there again after a remount', async () => {
  const first = await mount();
  expect(first.root().dataset).toMatchObject({ suits: '1', status: 'playing' });
  expect(first.root().querySelectorAll('[data-card]')).toHaveLength(104);
  press('Deal');
  const save = saveGame(first.spider().getGame());
  first.unmount();
  expect(saveGame((await mount({ defaultSuits: 4 })).spider().getGame())).toBe(save);
});

test('`defaultGame` alone stores nothing, and counts on the first render only', async () => {
  const game = await mount({ defaultGame: DEAL });
  press('Deal');
  game.update({ defaultGame: NEARLY_WON });
  expect(view(game.spider().getGame())).toMatchObject({ deal: 5, moves: 1 });
  expect(localStorage).toHaveLength(0);
});

test('`defaultGame` with a `storageKey` is resumed, and another key is another player', async () => {
  const game = await mount({ defaultGame: DEAL, storageKey: 'a' });
  press('Deal');
  game.update({ defaultGame: DEAL, storageKey: 'b' });
  await act(settle);
  expect(game.moves()).toBe('0');
  game.update({ defaultGame: DEAL, storageKey: 'a' });
  await act(settle);
  expect(game.moves()).toBe('1');
});

test('`defaultGame` may have been through JSON', async () => {
  const game = await mount({ defaultGame: JSON.parse(JSON.stringify(DEAL)) });
  press('Deal');
  press('Undo');
  expect(view(game.spider().getGame())).toEqual({ ...view(DEAL), moves: 2 });
});

test('the latest `onChange` hears of accepted actions only', async () => {
  const [stale, latest] = [vi.fn(), vi.fn()];
  const game = await mount({ defaultGame: DEAL, onChange: stale });
  game.update({ defaultGame: DEAL, onChange: latest });
  press('Undo');
  press('Deal');
  expect(stale).not.toHaveBeenCalled();
  expect(latest.mock.calls).toEqual([[game.spider().getGame()]]);
});

test('`onChange` gets the won game even if `onWin` starts the next', async () => {
  const onChange = vi.fn();
  const onWin = () => game.spider().newGame({ suits: 2, deal: 5 });
  const game = await mount({ defaultGame: NEARLY_WON, onChange, onWin });
  act(() => void game.spider().dispatch(WIN));
  expect(view(game.spider().getGame())).toEqual(view(DEAL));
  expect(onChange.mock.calls.map(([played]) => view(played).done.length)).toEqual([8]);
});

test('`className` and `style` go on the root', async () => {
  const root = (await mount({ className: 'mine', style: { height: 300 } })).root();
  expect([root.className, root.style.height]).toEqual(['spider mine', '300px']);
});

test('it follows the nearest `lang`, and takes a bad one for English', async () => {
  const { root } = await mount();
  for (const [lang, shown] of [
    ['vi', 'vi'],
    ['not a tag', 'en'],
  ]) {
    root().parentElement!.lang = lang;
    await waitFor(() => expect(root().lang).toBe(shown));
  }
});

test.each([
  ['defaultSuits', '2'],
  ['defaultGame', { ok: true, value: DEAL }],
  ['defaultGame', saveGame(DEAL)],
  ['defaultGame', { ...DEAL, history: undefined }],
  ['defaultGame', { ...DEAL, table: { ...DEAL.table, stock: undefined } }],
  ['features', 'none'],
  ['renderFace', 'svg'],
  ['onEvent', 1],
  ['storageKey', 7],
  ['storageKey', ''],
  ['storage', new Map()],
  ['locale', 'vi_VN'],
  ['messages', { deal: 5 }],
  ['messages', { level: { one: 'suit' } }],
  ['messages', { deal: () => 'Deal' }],
  ['theme', 'blue'],
  ['style', 'height: 300px'],
  ['dealUrl', '/deal'],
  ['onChange', 'log'],
  ['onWin', {}],
  ['onLocaleChange', true],
])('a bad %s is named, not on every render, and the game plays (%#)', async (name, value) => {
  const errors = captureErrors();
  const game = await mount({ [name]: value });
  expect(errors).toHaveBeenCalledWith(expect.stringContaining(`the prop "${name}" must be`));
  errors.mockClear();
  game.update({ [name]: value });
  press('Deal');
  expect(game.moves()).toBe('1');
  expect(errors).not.toHaveBeenCalled();
});

test('null stands for a prop that is left out', async () => {
  const errors = captureErrors();
  const names = [
    'defaultSuits',
    'defaultGame',
    'storage',
    'locale',
    'messages',
    'theme',
    'onChange',
  ];
  const game = await mount(Object.fromEntries(names.map((name) => [name, null])));
  press('Deal');
  expect(game.moves()).toBe('1');
  expect(errors).not.toHaveBeenCalled();
});

test("it plays in a host's tests whose `matchMedia` mock returns nothing", async () => {
  vi.stubGlobal('matchMedia', vi.fn());
  onTestFinished(() => void vi.unstubAllGlobals());
  const game = await mount();
  act(() => void game.spider().dispatch({ type: 'deal' }));
  expect(game.moves()).toBe('1');
});

test('a mistyped feature is named, and the others still hold', async () => {
  const errors = captureErrors();
  await mount({ features: { hints: false, undo: false } });
  expect(errors).toHaveBeenCalledWith(expect.stringContaining('"features.hints" is ignored'));
  expect(screen.queryByRole('button', { name: 'Undo' })).toBeNull();
});
