import { newGame } from '@spider-solitaire/core';
import { act, cleanup, fireEvent, waitFor } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { search } from '../../src/engine/engine';
import { find, mount } from '../dialogs/mount';
import { DEAL, memoryStorage, UNDO } from '../session/tabs';
import { move, ONE_DEAL_LEFT } from './positions';

vi.mock('../../src/engine/engine', { spy: true });
afterEach(() => void vi.mocked(search).mockReset());

const JOIN = move(0, 1);
const notice = () => find('.spider-notice [dir]')?.textContent?.replaceAll('\ufe0e', '');
const tapKing = () => fireEvent.click(find('[data-pile="2"][data-face="KS"]'));

/** Mounting again with the same store is a reload. */
async function visit(storage = memoryStorage(), props = {}) {
  cleanup();
  const game = await mount({
    defaultGame: ONE_DEAL_LEFT,
    storageKey: 'k',
    storage,
    prompts: true,
    ...props,
  });
  await act(() => vi.dynamicImportSettled());
  return game;
}

test('there is none unless the host asks', async () => {
  const game = await visit(memoryStorage(), { prompts: undefined });
  expect(notice()).toBeUndefined();
  game.play(JOIN);
  expect(notice()).toBeUndefined();
});

test('the first move is the one that a tap plays, and is no hint', async () => {
  const onEvent = vi.fn();
  const game = await visit(memoryStorage(), { onEvent });
  expect(notice()).toMatch(/^Tap or click 4♠, or drag it onto 5♠\./);
  expect([find('[data-hinted]'), find('[data-marked]').dataset.face]).toEqual([null, '4S']);
  fireEvent.click(find('[data-marked]'));
  expect(game.table().columns[0]).toEqual([]);
  expect(onEvent.mock.calls.map(([{ type }]) => type)).not.toContain('hint');
});

test('a closed prompt stays away', async () => {
  const storage = memoryStorage();
  await visit(storage);
  fireEvent.click(find('[data-action="dismiss"]'));
  expect([notice(), find('[data-marked]')]).toEqual([undefined, null]);
  await visit(storage);
  expect(notice()).toBeUndefined();
});

test.each([
  ['a refusal', tapKing, /^A King can only .* one rank higher/],
  ['an empty column', (game) => game.play(JOIN), /^An empty column!/],
  ['an early deal', (game) => game.play(DEAL), /^You could still have moved 4♠ onto 5♠/],
])('%s is explained once, even if the page is left at once', async (_, cause, words) => {
  const storage = memoryStorage();
  cause(await visit(storage));
  expect(notice()).toMatch(words);
  const again = await visit(storage);
  again.play(UNDO);
  cause(again);
  expect(notice() ?? '').not.toMatch(words);
});

test('the last prompt shows like the others, and goes with the next action', async () => {
  const game = await visit();
  tapKing();
  game.play(JOIN, UNDO);
  game.play(JOIN);
  game.play(UNDO);
  game.play(DEAL);
  expect(notice()).toMatch(/^You could still/);
  fireEvent.click(find('.spider-notice [data-action="undo"]'));
  expect([notice(), game.table().dealsLeft]).toEqual([undefined, 1]);
});

test('a deal that the hint asked for is not called early', async () => {
  const hint = { action: DEAL, reason: 'deal', steps: 1 };
  vi.mocked(search).mockResolvedValue({ hint, plan: [DEAL], played: 0 } as never);
  const game = await visit(memoryStorage(), { features: { hint: false } });
  await act(() => game.handle.current!.hint());
  await waitFor(() => expect(notice()).toMatch(/Deal\.$/));
  game.play(DEAL);
  expect(notice()).toBeUndefined();
});

test('without undo, the early deal has no button for it', async () => {
  (await visit(memoryStorage(), { features: { undo: false } })).play(DEAL);
  expect([notice(), find('[data-action="undo"]')]).toEqual([
    expect.stringMatching(/^You could/),
    null,
  ]);
});

test('whoever has played before gets none', async () => {
  const storage = memoryStorage();
  (await visit(storage, { prompts: false, defaultGame: newGame({ suits: 2, deal: 1 }) })).play(
    DEAL,
  );
  const game = await visit(storage);
  expect(find('[data-marked]')).toBeNull();
  game.play(JOIN);
  expect(notice()).toBeUndefined();
});
