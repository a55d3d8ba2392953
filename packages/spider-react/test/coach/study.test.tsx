import { newGame, score, stepsOf } from '@spider-solitaire/core';
import { act, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { actions, dialog, find, isOpen, mount, opened } from '../dialogs/mount';
import { DEAL } from '../session/tabs';
import { LINE } from '../session/winning-line';
import { ONE_DEAL_LEFT, TWO_STEPS } from './positions';

const defaultGame = newGame({ suits: 1, deal: 29 });

test('the timeline is free to look at, and a jump costs each of its undos', async () => {
  const onEvent = vi.fn();
  const game = await mount({ defaultGame, onEvent });
  game.play(LINE[0], DEAL, DEAL, DEAL);
  await game.open('menu', 'review', 'timeline');
  await game.press('go-back');
  await game.press('stop-at', ':nth-child(2)');
  expect(dialog().textContent).toContain('takes 2 undos, and lowers your score by 2.');
  expect(score(game.game())).toBe(496);

  await game.press('go-back');
  expect([isOpen(), stepsOf(game.game()), score(game.game())]).toEqual([
    false,
    [LINE[0], DEAL],
    494,
  ]);
  expect(onEvent.mock.lastCall![0]).toMatchObject({ action: { type: 'undo' }, count: 2 });
});

test('the cost of going back counts the runs that it undoes', async () => {
  const game = await mount({ defaultGame });
  game.play(...LINE.slice(0, -1));
  const before = score(game.game());
  await game.open('menu', 'review', 'timeline');
  await game.press('stop-at', ':nth-child(4)');
  const [, undos, points] = /takes (\d+) undos.* by (\d+)\./
    .exec(dialog().textContent!)!
    .map(Number);
  expect(points).toBeGreaterThan(undos! + 100);
  await game.press('go-back');
  expect([stepsOf(game.game()).length, score(game.game())]).toEqual([
    100 - undos!,
    before - points!,
  ]);
});

test.each([
  [ONE_DEAL_LEFT, '16', ['0 2 2 2 0 2 0 2 1 1 2 2 0']],
  [
    TWO_STEPS,
    '28',
    ['0 2 2 2 1 2 1 2 1 2 2 2 1', '0 1 1 0 1 1 0 1 1 0 1 1 0', '0 3 3 2 2 3 1 3 2 2 3 3 1'],
  ],
])(
  'the unseen cards are those face down or in the stock, from the King down',
  async (game, total, rows) => {
    await (await mount({ defaultGame: game })).open('menu', 'review');
    const counts = [...dialog().querySelectorAll('tbody tr, tfoot tr')].map((row) =>
      [...row.querySelectorAll('td')].map(({ textContent }) => textContent).join(' '),
    );
    expect(counts).toEqual(rows);
    expect(dialog().textContent).toContain(`in the stock: ${total}`);
  },
);

test.each([
  [{}, 'Review', 'coach timeline unseen ask-coach'],
  [{ hint: false }, 'Timeline', 'go-back'],
  [{ undo: false }, 'Review', 'coach unseen ask-coach'],
])('with the features %j, the screen is the %s, with: %s', async (features, title, parts) => {
  const game = await mount({ defaultGame, features });
  game.play(DEAL);
  await game.open('menu', 'review');
  expect(find('h2').textContent).toBe(title);
  expect(actions().filter((one) => /coach|timeline|unseen|go-back/.test(one!))).toEqual(
    parts.split(' '),
  );
});

test('opening it and looking through all of it is no hint, and asking the coach is', async () => {
  const game = await mount({ defaultGame });
  const isUnaided = async () =>
    /"unaided":true/.test(await act(() => game.handle.current!.exportBackup()));
  game.play(DEAL, DEAL);
  await game.open('menu', 'review', 'step-back', 'timeline', 'stop-at', 'unseen', 'coach');
  expect(find('[data-phase]')).toBeNull();
  expect(await isUnaided()).toBe(true);

  await game.press('ask-coach');
  expect(document.activeElement).toBe(find('[type="range"]'));
  await waitFor(() => expect(find('[data-phase="done"]')).not.toBeNull(), { timeout: 60_000 });
  expect(await isUnaided()).toBe(false);
  for (const action of ['timeline', 'coach']) await game.press(action);
  expect(actions()).not.toContain('ask-coach');
}, 90_000);

test('a host that opens the review with undo off gives the player no way back', async () => {
  const game = await mount({ defaultGame, features: { hint: false, undo: false } });
  game.play(DEAL);
  act(() => game.handle.current!.open('review'));
  await opened();
  expect(actions()).not.toContain('go-back');
  expect(find('h2').textContent).toBe('Review');
});
