import { screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { LAST_MOVE, memoryStorage, nearlyWon, position } from '../session/tabs';
import { LINE, WINNABLE } from '../session/winning-line';
import { actions, dialog, figure, find, isOpen, mount, opened } from './mount';

async function win(props = {}) {
  const page = await mount({ defaultGame: WINNABLE, ...props });
  page.play(...LINE);
  await opened();
  return page;
}

test.each([
  ['a game of a level', '2027-06-01', /last 2 in a row/],
  ['the daily challenge', '2026-12-20', /1-day streak/],
])('in %s, a first win is no record, and the next shows one streak', async (_, date, streak) => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${date}T12:00`) });
  const { play, press } = await mount({ defaultGame: WINNABLE });
  play(LINE[0], { type: 'undo' }, ...LINE);
  await opened();
  expect(dialog().textContent).toContain('Wins at this level: 1');
  expect(dialog().textContent).not.toMatch(/New best|in a row/);
  await press('restart');
  play(LINE[0]);
  // The second win takes twelve seconds longer, so its time is never a record.
  const now = performance.now.bind(performance);
  vi.spyOn(performance, 'now').mockImplementation(() => now() + 12_000);
  play(...LINE.slice(1));
  await opened();
  expect(figure('time')).toMatch(/^0:1\d$/);
  expect(screen.getAllByText('New best')).toHaveLength(2);
  expect(dialog().textContent).toMatch(streak);
  expect(dialog().textContent!.match(/in a row|streak/g)).toHaveLength(1);
});

test('the records add up, with the unfinished game shown', async () => {
  const { press, play, open } = await win();
  await press('new');
  play({ type: 'deal' });
  await open('menu', 'my-games', 'records');
  const names = ['won', 'helpedWins', 'losses', 'unfinished', 'played', 'winRate'];
  expect(names.map(figure)).toEqual(['1', '0', '0', '1', '2', '100%']);
});

test('it shows the result', async () => {
  await win();
  expect([figure('score'), figure('moves')]).toEqual(['1199', '101']);
  expect(dialog().querySelector('[data-stat], [data-card], [data-pile]')).toBeNull();
});

test.each([
  ['new', { suits: 1 }],
  ['next-level', { suits: 2 }],
  ['restart', { suits: 1, deal: 29 }],
])('%s leads straight on', async (action, expected) => {
  const { press, table } = await win();
  await press(action);
  expect(isOpen()).toBe(false);
  expect(table()).toMatchObject({ moves: 0, ...expected });
});

test('a position claims no record, and four suits have no next level', async () => {
  const defaultGame = position(
    '1: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S\n2: AS\ndone: S H H D D C C',
  );
  (await mount({ defaultGame })).play(LAST_MOVE);
  await opened();
  expect(dialog().textContent).toContain('stays out of the records');
  expect(screen.queryByText('New best')).toBeNull();
  expect(actions()).toEqual(['new', 'restart', 'review', 'close']);
});

test('a first win with help shows no figure that counts it as a loss', async () => {
  const { open, press, play } = await mount({ defaultGame: WINNABLE });
  await open('menu', 'can-win', 'confirm');
  await screen.findByText(/can still be won/, {}, { timeout: 30_000 });
  play(...LINE);
  await opened();
  expect(dialog().textContent).toContain('counted separately');
  expect(dialog().textContent).not.toMatch(/Wins at|in a row|New best/);
  await press('close');
  await open('menu', 'my-games', 'records');
  expect(['winRate', 'recentWinRate', 'helpedWins'].map(figure)).toEqual(['–', '–', '1']);
});

test('it says that the win is not saved, until it is', async () => {
  const storage = memoryStorage();
  const { play, handle } = await mount({ storageKey: 'k', storage, defaultGame: nearlyWon() });
  storage.refuses = (call) => call === 'set';
  play(LAST_MOVE);
  await opened();
  await waitFor(() => expect(dialog().textContent).toContain('not saved yet'));
  storage.refuses = () => false;
  void handle.current!.flush();
  await waitFor(() => expect(find('[data-save]').textContent).toBe(''));
});
