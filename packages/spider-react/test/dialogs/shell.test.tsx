import { fireEvent, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { DEAL, LAST_MOVE, nearlyWon } from '../keeping/tabs';
import { dialog, find, isOpen, mount, opened } from './mount';

test('an open dialog has a name and the focus, and the table is inert until it closes', async () => {
  const { open, user } = mount();
  await open('menu');
  expect(document.activeElement).toBe(screen.getByRole('dialog', { name: 'Menu' }));
  expect(dialog().closest('[data-spider]')).not.toBeNull();
  expect(find('.spider-layout').hasAttribute('inert')).toBe(true);
  await user.keyboard('{Escape}');
  expect(isOpen()).toBe(false);
  expect(find('.spider-layout').hasAttribute('inert')).toBe(false);
  expect(document.activeElement).toBe(find('.spider-field'));
});

test('focus returns to an opener that was reached by keyboard, through a page and back', async () => {
  const { user, press } = mount();
  find('[data-action="menu"]').focus();
  await user.keyboard('{Enter}');
  await opened();
  await press('records');
  expect(document.activeElement).toBe(screen.getByRole('dialog', { name: 'Records' }));
  await press('back');
  expect(document.activeElement).toBe(find('[data-action="records"]'));
  await user.keyboard('{Escape}');
  expect(document.activeElement).toBe(find('[data-action="menu"]'));
});

test('a win leaves the focus with the host, and so does closing its screen', async () => {
  const { play } = mount({ defaultGame: nearlyWon() });
  find('#host').focus();
  play(LAST_MOVE);
  await opened();
  expect(document.activeElement).toBe(find('#host'));
  fireEvent.click(find('[data-action="close"]'));
  expect(isOpen()).toBe(false);
  expect(document.activeElement).toBe(find('#host'));
});

test('the backdrop closes on a press of its own, not on the end of an earlier one', async () => {
  const { open, user } = mount();
  await open('menu');
  fireEvent.click(find('.spider-backdrop'), { detail: 1 });
  expect(isOpen()).toBe(true);
  await user.click(find('.spider-backdrop'));
  expect(isOpen()).toBe(false);
  expect(document.activeElement).toBe(find('.spider-field'));
});

test('the second click of a double click does not confirm', async () => {
  const { open, play, press, game } = mount();
  play(DEAL);
  await open('menu', 'new');
  fireEvent.click(find('[data-action="confirm"]'), { detail: 2 });
  expect(game().moves).toBe(1);
  await press('confirm');
  expect(game().moves).toBe(0);
});

test('Escape does not reach the host, and a shortcut does not reach the table', async () => {
  const { open, user, game } = mount();
  await open('menu');
  await user.keyboard('d');
  expect(game().moves).toBe(0);
  const heard = vi.fn();
  document.addEventListener('keydown', heard, { once: true });
  await user.keyboard('{Escape}');
  expect(heard).not.toHaveBeenCalled();
});
