import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importBackup } from '../../src/keeping/backup';
import { summarise } from '../../src/keeping/summary';
import { memoryStorage, openTab, type Tab } from './tabs';

// Players have these formats in their browsers. Add samples for new versions; never edit these.
const frozen = (name: string) => readFileSync(join(import.meta.dirname, '../frozen', name));

function expectTheSamplePlayer(tab: Tab) {
  expect(tab.trouble()).toBeNull();
  expect(tab.getState()).toMatchObject({ helped: true, settings: { theme: 'dark', sound: true } });
  expect(tab.game()).toMatchObject({ suits: 4, deal: 123, moves: 3, cursor: 1 });
  tab.setVisible(false);
  expect(Math.round(tab.elapsedMs() / 10_000)).toBe(6);
  expect(summarise(tab, 4)).toMatchObject({ played: 1, wins: 0 });
  expect(summarise(tab, 1)).toMatchObject({
    ...{ played: 54, wins: 3, helpedWins: 1, currentStreak: 1, longestStreak: 2 },
    ...{ bestScore: 1199, fastestMs: 200_000, fewestMoves: 101 },
  });
}

test('version 1 of the stored game, records and settings', () => {
  const storage = memoryStorage({
    'k:game:a': frozen('game-v1.json').toString(),
    'k:records': frozen('records-v1.json').toString(),
    'k:settings': frozen('settings-v1.json').toString(),
  });
  expectTheSamplePlayer(openTab(storage));
});

test('version 1 of the backup', () => {
  const tab = openTab(memoryStorage());
  expect(importBackup(tab, frozen('backup-v1.json')).ok).toBe(true);
  tab.switchLevel(4);
  expectTheSamplePlayer(tab);
});
