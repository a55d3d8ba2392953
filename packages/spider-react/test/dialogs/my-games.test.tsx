import { newGame } from '@spider-solitaire/core';
import { act, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { MAX_UNFINISHED } from '../../src/limits';
import { DEAL, memoryStorage, openTab, settle, slowly } from '../session/tabs';
import { LINE, WINNABLE } from '../session/winning-line';
import { dialog, figure, find, isOpen, mount, opened } from './mount';

/** A store with deal 29 won, and then deals 101 and up begun at two suits. */
async function stored(unfinished: number) {
  const storage = memoryStorage();
  const tab = await openTab(storage, { defaultGame: WINNABLE });
  tab.play(...LINE);
  for (let deal = 101; deal <= 100 + unfinished; deal++) {
    tab.openGame(newGame({ suits: 2, deal }));
    tab.play(DEAL);
  }
  tab.close();
  return storage;
}

const lines = () => [...dialog().querySelectorAll('li')].map((line) => line.textContent);
const buttonOf = (deal: number, action: string) =>
  screen
    .getByText(new RegExp(`#${deal}$`))
    .closest('li')!
    .querySelector(`[data-action="${action}"]`)!;

test('each game shows its level, number, date, progress and result', async () => {
  await (await mount({ storageKey: 'k', storage: await stored(2) })).open('menu', 'my-games');
  expect(lines()).toEqual([
    expect.stringMatching(/^2 suits · Game #102 On the table · 1 move · \d:\d\d +Resume$/),
    expect.stringMatching(/^2 suits · Game #101 \w{3} \d+ · 1 move · \d:\d\d +Resume$/),
    expect.stringMatching(/^1 suit · Game #29 .* 101 moves · .* Won · score 1199 Play again$/),
  ]);
  expect(screen.getAllByRole('img', { name: '0 of 8 runs' })).toHaveLength(2);
});

test.each([0, 20])('games resume and play again, from a store that takes %i ms', async (ms) => {
  const storage = ms ? slowly(await stored(2), ms) : await stored(2);
  const { open, user, table } = await mount({ storageKey: 'k', storage });
  await waitFor(() => expect(table().deal).toBe(102));
  await open('menu', 'my-games');
  await user.click(buttonOf(101, 'resume-game'));
  await waitFor(() => expect(table()).toMatchObject({ deal: 101, moves: 1 }));
  await open('menu', 'my-games');
  await user.click(buttonOf(29, 'retry-game'));
  await waitFor(() => expect(table()).toMatchObject({ deal: 29, moves: 0 }));
  expect(isOpen()).toBe(false);
});

test('a game whose moves are damaged says so, and the table stays as it is', async () => {
  const storage = await stored(2);
  await settle();
  for (const [key, text] of Object.entries(storage.items)) {
    storage.items[key] = text.replace(/(?<=:101,.{0,16})zz/, '00');
  }
  const { open, user, table } = await mount({ storageKey: 'k', storage });
  await open('menu', 'my-games');
  await user.click(buttonOf(101, 'resume-game'));
  await screen.findByText(/impossible move/);
  expect(table().deal).toBe(102);
});

test('removing asks first, says what it costs, and keeps the place in the list', async () => {
  const { open, press, user } = await mount({ storageKey: 'k', storage: await stored(3) });
  await open('menu', 'my-games');
  expect(find('[data-action="remove"]')).toBeNull();
  await press('edit-games');
  await user.click(buttonOf(102, 'remove'));
  expect(dialog().textContent).toContain('#102 will be erased, and will count as given up');
  await press('cancel');
  expect(lines()).toHaveLength(4);
  expect(document.activeElement).toBe(buttonOf(102, 'remove'));

  await user.keyboard('{Enter}');
  await press('confirm');
  expect(dialog().textContent).not.toContain('#102');
  expect(document.activeElement).toBe(buttonOf(101, 'remove'));

  await user.click(buttonOf(29, 'remove'));
  expect(dialog().textContent).toContain('Your records stay as they are');
  for (const action of ['confirm', 'records']) await press(action);
  expect(figure('winRate')).toBe('0%');
  await user.click(find('[data-choice="level"] [value="1"]'));
  expect(figure('wins')).toBe('1');
});

test('removing the game on the table leaves the list open', async () => {
  const { open, press, user } = await mount({ storageKey: 'k', storage: await stored(2) });
  await open('menu', 'my-games', 'edit-games');
  await user.click(buttonOf(102, 'remove'));
  await press('confirm');
  expect(lines()).toHaveLength(2);
});

test('at the limit nothing starts or goes until the player removes a game', async () => {
  const last = 100 + MAX_UNFINISHED;
  const page = await mount({ storageKey: 'k', storage: await stored(MAX_UNFINISHED) });
  const { handle, press, user, table } = page;
  const startAnother = () => (act(() => handle.current!.newGame({ suits: 4, deal: 5 })), opened());
  await startAnother();
  expect(dialog().textContent).toContain('You have 100 unfinished games');
  expect(lines()[0]).toContain('#101');
  await press('close');
  expect([isOpen(), table().deal]).toEqual([false, last]);

  await startAnother();
  await user.click(buttonOf(last, 'remove'));
  await press('confirm');
  expect([isOpen(), table().deal]).toEqual([false, 5]);
  await page.open('menu', 'my-games');
  expect(dialog().textContent).not.toContain(`#${last}`);
});
