import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { DEAL, LAST_MOVE, nearlyWon, UNDO } from '../keeping/tabs';
import { LINE, WINNABLE } from '../keeping/winning-line';
import { dialog, figure, find, isOpen, mount, opened } from './mount';

test('changing level never asks, and the game left behind is there to come back to', async () => {
  const { open, press, play, game } = mount();
  play(DEAL);
  const first = game();
  await open('difficulty');
  await press('level', '[data-level="4"]');
  expect([isOpen(), game().suits]).toEqual([false, 4]);
  await open('difficulty');
  expect(find('[aria-current]').dataset.level).toBe('4');
  expect(screen.getByText('In progress').closest('button')!.dataset.level).toBe('1');
  await press('level', '[data-level="1"]');
  expect(game()).toEqual(first);
});

test.each(['new', 'restart'])('%s asks first, and starts on the safe answer', async (action) => {
  const { open, press, play, game } = mount({ defaultGame: WINNABLE });
  vi.spyOn(Math, 'random').mockReturnValue(0.5);
  play(DEAL);
  await open('menu', action);
  expect(document.activeElement).toBe(find('[data-action="cancel"]'));
  await press('cancel');
  expect([isOpen(), game().moves]).toEqual([false, 1]);
  await open('menu', action, 'confirm');
  expect([isOpen(), game().moves]).toEqual([false, 0]);
  expect(game().deal === WINNABLE.deal).toBe(action === 'restart');
});

test('Redo plays the undone step, or says that there is none', async () => {
  const { open, play, game } = mount();
  play(DEAL, UNDO);
  await open('menu', 'redo');
  expect(game().cursor).toBe(1);
  await open('menu', 'redo');
  expect(screen.getByRole('status').textContent).toContain('nothing to redo');
});

test('the win screen shows the result and the records that it set', async () => {
  const { play, press, game } = mount({ defaultGame: WINNABLE });
  play(...LINE);
  await opened();
  expect([figure('score'), figure('moves')]).toEqual(['1199', '101']);
  expect(screen.getAllByText('New best')).toHaveLength(3);
  expect(dialog().textContent).toContain('Wins at this level: 1 · Streak: 1');
  expect(dialog().querySelector('[data-stat]')).toBeNull();
  await press('new');
  expect([isOpen(), game().moves]).toEqual([false, 0]);
});

test('the win of a typed position claims no record', async () => {
  mount({ defaultGame: nearlyWon() }).play(LAST_MOVE);
  await opened();
  expect(dialog().textContent).toContain('stays out of the records');
  expect(screen.queryByText('New best')).toBeNull();
});

test('a position, which has no number, has no link to copy', async () => {
  await mount({ defaultGame: nearlyWon(), dealUrl: () => '/x' }).open('menu');
  expect(find('[data-action="copy-link"]')).toBeNull();
});

test('a host that gives no links or languages gets no buttons for them', async () => {
  const { open, press } = mount();
  await open('menu');
  expect(find('[data-action="copy-link"], [data-action="language"]')).toBeNull();
  await press('settings');
  expect(find('[data-choice="language"]')).toBeNull();
});

test('a link that the clipboard refuses is shown selected', async () => {
  const link = 'https://example.test?deal=29';
  const { open } = mount({ defaultGame: WINNABLE, dealUrl: () => link });
  vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValue(new Error('denied'));
  await open('menu', 'copy-link');
  const field = await screen.findByRole<HTMLTextAreaElement>('textbox', { name: 'Text to copy' });
  expect(document.activeElement).toBe(field);
  expect(field.value.slice(field.selectionStart, field.selectionEnd)).toBe(link);
});

test('the guide draws real cards that no query for the table’s cards finds', async () => {
  await mount().open('menu', 'how-to-play');
  expect(dialog().querySelector('.spider-card[data-face="KS"] svg')).not.toBeNull();
  expect(dialog().querySelector('[data-card], [data-pile]')).toBeNull();
});
