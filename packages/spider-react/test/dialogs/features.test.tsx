import { cleanup } from '@testing-library/react';
import { expect, test } from 'vitest';
import { LAST_MOVE, nearlyWon } from '../session/tabs';
import { actions, dialog, find, mount, opened } from './mount';

const PAGES = /^(daily|my-games|records|settings|how-to-play|open-game|share|backup)$/;

/** Every button and switch on every page that the menu leads to, and all their words. */
async function explore(features: object) {
  const { open, press } = await mount({ features });
  const found = new Set<string>();
  let words = '';
  async function look() {
    words += dialog().textContent;
    for (const { dataset } of dialog().querySelectorAll<HTMLElement>('[data-setting]')) {
      found.add(dataset.setting!);
    }
    for (const action of actions()) {
      found.add(action!);
      if (!PAGES.test(action!)) continue;
      await press(action!);
      await look();
      await press('back');
    }
  }
  await open('menu');
  await look();
  return { found, words };
}

const TAKEN_AWAY = {
  solver: 'can-win share copy-position',
  stats: 'clock',
  otherGames:
    'new daily previous-month next-month level my-games open-game play-game backup export ' +
    'copy-backup import paste-backup clear',
};

test.each(Object.entries(TAKEN_AWAY))('without %s, just these go: %s', async (feature, gone) => {
  const { found } = await explore({ [feature]: false });
  cleanup();
  const all = (await explore({})).found;
  expect([...all].filter((one) => !found.has(one)).sort()).toEqual(gone.split(' ').sort());
});

test('a locked contest has no way to another deal, to hidden cards or to help', async () => {
  const locked = { hint: false, solver: false, undo: false, otherGames: false };
  const { found, words } = await explore(locked);
  expect([...found].join(' ')).toBe(
    'close restart records back unfold settings largePrint sound showRuns fourColours clock leftHanded ' +
      'twoTaps mixedRuns shortcuts how-to-play',
  );
  expect(words.replace('Wins with no undo or hint', '')).not.toMatch(/solver|hint|undo|redo/i);
});

test('a locked contest’s win leads only to the same deal', async () => {
  (await mount({ defaultGame: nearlyWon(), features: { otherGames: false, hint: false } })).play(
    LAST_MOVE,
  );
  await opened();
  expect(actions()).toEqual(['restart', 'close']);
});

test('a page closes when the host takes its feature away', async () => {
  const { open, rerender } = await mount();
  await open('menu', 'open-game');
  rerender({ features: { otherGames: false } });
  expect(find('h2').textContent).toBe('Menu');
});
