import { stepsOf } from '@spider-solitaire/core';
import { describe, expect, test } from 'vitest';
import { importBackup } from '../../src/session/backup';
import { readGame } from '../../src/session/my-games';
import { memoryStorage, openTab, type Tab } from '../session/tabs';
import { LINE } from '../session/winning-line';
import { frozen } from './frozen';

function opened(items: Record<string, string> = {}) {
  const tab = openTab(memoryStorage(items));
  tab.setVisible(false);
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
    expect(Math.round(tab.elapsedMs() / 10_000)).toBe(6);
    expect(tab.summary(4)).toMatchObject({ played: 1, wins: 0 });
    expect(tab.summary(1)).toMatchObject({
      ...{ played: 54, wins: 3, helpedWins: 1, currentStreak: 1, longestStreak: 2 },
      ...{ bestScore: 1199, fastestMs: 200_000, fewestMoves: 101 },
    });
  }

  test('a slot, the records and the settings', () => {
    expectThePlayer(
      opened({
        'k:game:a': frozen('game-v1.json'),
        'k:records': frozen('records-v1.json'),
        'k:settings': frozen('settings-v1.json'),
      }),
    );
  });

  test('a backup', async () => {
    const tab = opened();
    expect((await importBackup(tab, frozen('backup-v1.json'))).ok).toBe(true);
    tab.switchLevel(4);
    expectThePlayer(tab);
  });
});

describe('the formats since', () => {
  async function expectThePlayer(tab: Tab) {
    expect(tab.view()).toMatchObject({ suits: 4, deal: 77, moves: 3, dealsLeft: 4 });
    expect(Math.round(tab.elapsedMs() / 10_000)).toBe(3);
    expect(tab.list()).toMatchObject([
      { suits: 4, deal: 77, outcome: 'unfinished', unaided: false },
      { suits: 1, deal: null, outcome: 'unfinished', runs: 7, ranked: false },
      { suits: 1, deal: 29, outcome: 'won', score: 1199, timeMs: 90_000, at: 1798367086306 },
      { suits: 1, deal: 2947, outcome: 'lost' },
      { suits: 4, deal: 123, outcome: 'unfinished' },
    ]);
    expect(stepsOf((await readGame(tab, tab.list()[2]!.id))!)).toEqual(LINE);
    expect(tab.summary(1)).toMatchObject({
      ...{ played: 56, wins: 4, helpedWins: 1, unaidedWins: 1, losses: 51 },
      ...{ fastestMs: 90_000, currentStreak: 1, longestStreak: 2 },
    });
    expect(tab.summary(2)).toMatchObject({ played: 1, losses: 1 });
    tab.resumeGame(tab.list()[4]!.id);
    expect(tab.getState()).toMatchObject({
      problem: null,
      helped: true,
      settings: { theme: 'dark', largePrint: true, speed: 'fast' },
    });
  }

  test('version 1 of the stored games, their list, the bookmarks and the results', async () => {
    const tab = opened(JSON.parse(frozen('library-v1.json')));
    await expectThePlayer(tab);
    tab.switchLevel(2);
    expect(tab.view()).toMatchObject({ deal: 4339, moves: 0 });
  });

  test('version 2 of the backup', async () => {
    const tab = opened();
    const imported = await importBackup(tab, frozen('backup-v2.json'));
    expect(imported).toMatchObject({ value: { locale: 'vi', games: 3 } });
    tab.switchLevel(4);
    await expectThePlayer(tab);
  });
});
