import { act, fireEvent, waitFor } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { search } from '../../src/engine/engine';
import { find, mount } from '../dialogs/mount';
import { UNDO } from '../session/tabs';
import { BLUNDER, move, ONE_CHANCE } from './positions';

vi.mock('../../src/engine/engine', { spy: true });
afterEach(() => void vi.mocked(search).mockClear());

const isAnnounced = () => /^Dead end/.test(find('.spider-notice [dir]')?.textContent ?? '');
const announced = (is = true) => waitFor(() => expect(isAnnounced()).toBe(is), { timeout: 30_000 });
const IDLE_MOVE = move(4, 2);

async function lose(props = {}) {
  const onEvent = vi.fn();
  const game = await mount({
    defaultGame: ONE_CHANCE,
    features: { solver: false },
    onEvent,
    ...props,
  });
  game.play(BLUNDER);
  await act(() => vi.dynamicImportSettled());
  return { ...game, told: () => onEvent.mock.calls.map(([{ type }]) => type) };
}

test('it is announced while a move is left, as no hint and no help', async () => {
  const game = await lose();
  await announced();
  expect(find('[data-spider]').dataset.status).toBe('playing');
  expect(game.told()).toEqual(['start', 'action']);
});

test('it stays through moves and undos, until there is a way on', async () => {
  const game = await lose();
  await announced();
  game.play(IDLE_MOVE);
  expect(isAnnounced()).toBe(true);
  game.play(UNDO);
  expect(isAnnounced()).toBe(true);
  game.play(UNDO);
  await announced(false);
});

test('once closed, it leaves the player to move', async () => {
  const game = await lose();
  await announced();
  fireEvent.click(find('[data-action="dismiss"]'));
  game.play(IDLE_MOVE);
  expect(isAnnounced()).toBe(false);
});

test('without hints nothing is searched', async () => {
  vi.useFakeTimers();
  await lose({ features: { hint: false, solver: false } });
  await act(() => vi.advanceTimersByTimeAsync(5000));
  expect(search).not.toHaveBeenCalled();
});
