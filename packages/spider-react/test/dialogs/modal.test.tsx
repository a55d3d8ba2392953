import { fireEvent, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { LAST_MOVE, nearlyWon } from '../session/tabs';
import { dialog, find, isOpen, mount, opened } from './mount';

test('an open dialog has a name and the focus, and the table is inert until it closes', async () => {
  const { open, user } = await mount();
  await open('menu');
  expect(document.activeElement).toBe(screen.getByRole('dialog', { name: 'Menu' }));
  expect(dialog().closest('[data-spider]')).not.toBeNull();
  expect(find('.spider-board').hasAttribute('inert')).toBe(true);
  await user.keyboard('{Escape}');
  expect(isOpen()).toBe(false);
  expect(find('.spider-board').hasAttribute('inert')).toBe(false);
  expect(document.activeElement).toBe(find('.spider-field'));
});

test('focus follows a page and back, and ends on the table, where the keys play', async () => {
  const { user, press, table } = await mount();
  find('[data-action="menu"]').focus();
  await user.keyboard('{Enter}');
  await opened();
  await press('settings');
  expect(document.activeElement).toBe(screen.getByRole('dialog', { name: 'Settings' }));
  await press('back');
  expect(document.activeElement).toBe(find('[data-action="settings"]'));
  await user.keyboard('{Escape}');
  await user.keyboard(' ');
  expect([isOpen(), table().dealsLeft]).toEqual([false, 4]);
});

test('where there is no `inert`, focus that reaches the table goes back to the dialog', async () => {
  await (await mount()).open('menu');
  const deal = find('[data-action="deal"]');
  find('.spider-board').removeAttribute('inert');
  deal.focus();
  expect(document.activeElement).toBe(dialog());
});

test('a win leaves the focus with the host, and so does closing its screen', async () => {
  const { play } = await mount({ defaultGame: nearlyWon() });
  find('#host').focus();
  play(LAST_MOVE);
  await opened();
  expect(document.activeElement).toBe(find('#host'));
  fireEvent.click(find('[data-action="close"]'));
  expect(isOpen()).toBe(false);
  expect(document.activeElement).toBe(find('#host'));
});

test('the backdrop closes on a press of its own, not on the end of an earlier one', async () => {
  const { open, user } = await mount();
  await open('menu');
  fireEvent.click(find('.spider-backdrop'), { detail: 1 });
  expect(isOpen()).toBe(true);
  // Away from the Menu button, or it could be the second half of a double click.
  const coords = { clientX: 200, clientY: 200 };
  await user.pointer({ keys: '[MouseLeft]', target: find('.spider-backdrop'), coords });
  expect(isOpen()).toBe(false);
  expect(document.activeElement).toBe(find('.spider-field'));
});

test('Escape does not reach the host, and a shortcut does not reach the table', async () => {
  const { open, user, table } = await mount();
  await open('menu');
  await user.keyboard('d');
  expect(table().moves).toBe(0);
  const heard = vi.fn();
  document.addEventListener('keydown', heard, { once: true });
  await user.keyboard('{Escape}');
  expect(heard).not.toHaveBeenCalled();
});
