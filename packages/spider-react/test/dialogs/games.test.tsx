import { stepsOf, view } from '@spider-solitaire/core';
import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { DEAL, nearlyWon, UNDO } from '../session/tabs';
import { WINNABLE } from '../session/winning-line';
import { actions, dialog, find, isOpen, mount } from './mount';

test('changing level never asks, and the game left behind is there to come back to', async () => {
  const { open, press, play, game, table } = await mount();
  play(DEAL);
  const first = game();
  await open('difficulty');
  await press('level', '[data-level="4"]');
  expect([isOpen(), table().suits]).toEqual([false, 4]);
  await open('difficulty');
  expect(find('[aria-current]').dataset.level).toBe('4');
  expect(screen.getByText('In progress').closest('button')!.dataset.level).toBe('1');
  await press('level', '[data-level="1"]');
  expect(game()).toEqual(first);
});

test.each(['new', 'restart'])('%s asks first, and starts on the safe answer', async (action) => {
  const { open, press, play, table } = await mount({ defaultGame: WINNABLE });
  vi.spyOn(Math, 'random').mockReturnValue(0.5);
  play(DEAL);
  await open('menu', action);
  expect(document.activeElement).toBe(find('[data-action="cancel"]'));
  await press('cancel');
  expect([isOpen(), table().moves]).toEqual([false, 1]);
  await open('menu', action, 'confirm');
  expect([isOpen(), table().moves]).toEqual([false, 0]);
  expect(table().deal === view(WINNABLE).deal).toBe(action === 'restart');
});

test('Redo plays the undone step, or says that there is none', async () => {
  const { user, play, game } = await mount();
  play(DEAL, UNDO);
  await user.click(find('[data-action="redo"]'));
  expect(stepsOf(game()).length).toBe(1);
  await user.click(find('[data-action="redo"]'));
  expect(screen.getByRole('status').textContent).toContain('nothing to redo');
});

test('the menu is one page of eleven entries, however much the host offers', async () => {
  const links = { dealUrl: () => '/x', shareUrl: () => '/y', onLocaleChange() {} };
  const { open, play } = await mount({ homeUrl: '/welcome', ...links });
  play(DEAL);
  await open('menu');
  expect(actions().join(' ')).toBe(
    'close new restart review can-win daily my-games open-game share settings how-to-play home',
  );
  expect(screen.getByRole('link', { name: 'Home' }).getAttribute('href')).toBe('/welcome');
});

test('a position, which has no number, has no link to copy', async () => {
  await (await mount({ defaultGame: nearlyWon(), dealUrl: () => '/x' })).open('menu', 'share');
  expect(actions()).toEqual(['back', 'close', 'copy-position']);
});

test('a host that gives no links or languages gets no buttons for them', async () => {
  const { open, press } = await mount();
  await open('menu');
  expect(find('[data-action="home"]')).toBeNull();
  await press('share');
  expect(find('[data-action="copy-link"]')).toBeNull();
  await press('back');
  await press('settings');
  expect(find('[data-choice="language"]')).toBeNull();
});

test('a link that the clipboard refuses is shown selected', async () => {
  const link = 'https://example.test?deal=29';
  const { open } = await mount({ defaultGame: WINNABLE, dealUrl: () => link });
  vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValue(new Error('denied'));
  await open('menu', 'share', 'copy-link');
  const field = await screen.findByRole<HTMLTextAreaElement>('textbox', { name: 'Text to copy' });
  expect(document.activeElement).toBe(field);
  expect(field.value.slice(field.selectionStart, field.selectionEnd)).toBe(link);
});

test('the guide draws real cards that no query for the table’s cards finds', async () => {
  await (await mount()).open('menu', 'how-to-play');
  expect(dialog().querySelector('.spider-card[data-face="KS"] svg')).not.toBeNull();
  expect(dialog().querySelector('[data-card], [data-pile]')).toBeNull();
});
