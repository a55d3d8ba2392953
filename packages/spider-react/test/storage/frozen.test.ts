import { stepsOf } from '@spider-solitaire/core';
import { describe, expect, test } from 'vitest';
import { memoryStorage, openTab, type Tab } from '../session/tabs';
import { LINE } from '../session/winning-line';
import { frozen } from './frozen';

async function opened(items: Record<string, string> = {}) {
  const tab = await openTab(memoryStorage(items));
  tab.setInSight(false);
  return tab;
}

describe('the formats of release 1.0', () => {
  function expectThePlayer(tab: Tab) {
    expect(tab.getState()).toMatchObject({
      problem: null,
      helped: true,
      settings: { theme: 'dark', sound: true },
    });
    expect(tab.view()).toMatchObject({ suits: 4, deal: 123, moves: 3, dealsLeft: 4 });
    expect(Math.round(tab.getTimeMs() / 10_000)).toBe(6);
    expect(tab.records(4)).toMatchObject({ played: 1, wins: 0 });
    expect(tab.records(1)).toMatchObject({
      ...{ played: 54, wins: 3, helpedWins: 1, currentStreak: 1, longestStreak: 2 },
      ...{ bestScore: 1199, fastestMs: 200_000, fewestMoves: 101 },
    });
  }

  test('a slot, the records and the settings', async () => {
    expectThePlayer(
      await opened({
        'k:game:a': frozen('game-v1.json'),
        'k:records': frozen('records-v1.json'),
        'k:settings': frozen('settings-v1.json'),
      }),
    );
  });

  test('a backup', async () => {
    const tab = await opened();
    expect((await tab.importBackup(frozen('backup-v1.json'))).ok).toBe(true);
    tab.switchLevel(4);
    expectThePlayer(tab);
  });
});

describe('the formats of release 1.1', () => {
  async function expectThePlayer(tab: Tab) {
    expect(tab.view()).toMatchObject({ suits: 4, deal: 77, moves: 3, dealsLeft: 4 });
    expect(Math.round(tab.getTimeMs() / 10_000)).toBe(3);
    expect(tab.list()).toMatchObject([
      { suits: 4, deal: 77, outcome: 'unfinished', unaided: false },
      { suits: 1, deal: null, outcome: 'unfinished', runs: 7, ranked: false },
      { suits: 1, deal: 29, outcome: 'won', score: 1199, timeMs: 90_000, at: 1798367086306 },
      { suits: 1, deal: 2947, outcome: 'lost' },
      { suits: 4, deal: 123, outcome: 'unfinished' },
    ]);
    expect(stepsOf(tab.library().game(tab.list()[2]!.id)!)).toEqual(LINE);
    expect(tab.records(1)).toMatchObject({
      ...{ played: 56, wins: 4, helpedWins: 1, unaidedWins: 1, losses: 51 },
      ...{ fastestMs: 90_000, currentStreak: 1, longestStreak: 2 },
    });
    expect(tab.records(2)).toMatchObject({ played: 1, losses: 1 });
    tab.resumeGame(tab.list()[4]!.id);
    expect(tab.getState()).toMatchObject({
      problem: null,
      helped: true,
      settings: { theme: 'dark', largePrint: true, speed: 'fast' },
    });
  }

  test('version 1 of the stored games, their list, the bookmarks and the results', async () => {
    const tab = await opened(JSON.parse(frozen('library-v1.json')));
    await expectThePlayer(tab);
    tab.switchLevel(2);
    expect(tab.view()).toMatchObject({ deal: 4339, moves: 0 });
  });

  test('version 2 of the backup', async () => {
    const tab = await opened();
    const imported = await tab.importBackup(frozen('backup-v2.json'));
    expect(imported).toMatchObject({ value: { locale: 'vi', games: 3 } });
    tab.switchLevel(4);
    await expectThePlayer(tab);
  });
});

describe('the formats of today', () => {
  const { store, device } = JSON.parse(frozen('site-store-v1.json'));

  function expectThePlayer(tab: Tab, moves: number) {
    const games = tab.list();
    expect([games.length, games[0]]).toMatchObject([17, { suits: 4, deal: 900, moves }]);
    expect(games.map(({ purpose }) => purpose.type).slice(0, 3)).toEqual([
      'chosen',
      'practice',
      'level',
    ]);
    expect(games.filter(({ challenge }) => challenge?.score === 1199)).toHaveLength(3);
    expect(games.filter(({ id }) => !tab.library().game(id))).toEqual([]);
    expect(tab.records(1)).toMatchObject({ played: 64, wins: 7, losses: 53, longestStreak: 4 });
    expect(tab.library().daily('2026-12-30')).toMatchObject({
      streak: 1,
      results: [{ score: 1168 }],
    });
    expect(tab.getState()).toMatchObject({
      problem: null,
      settings: { sound: true, table: 'wine' },
    });
  }

  test('version 1 of the library and of the index, in a site’s store', async () => {
    const tab = await opened({ ...store });
    expectThePlayer(tab, 1);
    expect(tab.view()).toMatchObject({ suits: 2, deal: 901, moves: 0 });
  });

  test('with the device’s copy of what was not sent', async () => {
    Object.assign(localStorage, device);
    expectThePlayer(await opened({ ...store }), 2);
  });

  test('the same parts on the device', async () => {
    for (const [key, text] of Object.entries<string>(store)) {
      localStorage.setItem(key.replace('k:library', 'k:part:whole'), text);
    }
    expectThePlayer(await openTab(), 1);
  });

  test('version 3 of the backup', async () => {
    const tab = await opened();
    expect(await tab.importBackup(frozen('backup-v3.json'))).toMatchObject({
      value: { locale: 'vi' },
    });
    expectThePlayer(tab, 1);
  });
});
