import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reduce } from '#core/rules/reduce';
import { newPlay } from '../../src/keeping/play';
import { noRecords, recordsFormat, withOutcome } from '../../src/keeping/records';
import { summarise } from '../../src/keeping/summary';
import { DEAL, memoryStorage, openTab, UNDO } from './tabs';
import { LINE, lose, playToLastStep, win, WINNABLE, WINNING_STEP } from './winning-line';

test('a game is played from its first action, once, through undo, restart and reload', () => {
  const storage = memoryStorage();
  const tab = openTab(storage);
  tab.newGame(1);
  expect(summarise(tab, 1).played).toBe(0);
  [DEAL, UNDO, DEAL].forEach(tab.act);
  tab.restart();
  tab.act(DEAL);
  const again = openTab(storage);
  again.act(DEAL);
  expect(summarise(again, 1)).toMatchObject({ played: 1, wins: 0, bestScore: null, recent: [] });
  expect(summarise(again, 2).played).toBe(0);
});

test('wins set bests and streaks, and giving up ends the streak', () => {
  const tab = openTab(memoryStorage());
  tab.visit(WINNABLE);
  [DEAL, UNDO].forEach(tab.act);
  win(tab);
  expect(tab.getState().bests).toEqual(['score', 'time', 'moves']);
  win(tab);
  expect(tab.getState().bests).toEqual(expect.arrayContaining(['score', 'moves']));
  win(tab);
  expect(tab.getState().bests).not.toContain('score');
  lose(tab);
  expect(tab.getState().bests).toEqual([]);
  win(tab);
  const summary = summarise(tab, 1);
  expect(summary).toMatchObject({ played: 5, wins: 4, bestScore: 1199, fewestMoves: 101 });
  expect(summary).toMatchObject({ currentStreak: 1, longestStreak: 3 });
  expect(summary.recent.map(({ outcome }) => outcome).join()).toBe('won,won,won,lost,won');
});

test('a helped win is counted apart, and sets no best and no streak', () => {
  const tab = openTab(memoryStorage());
  playToLastStep(tab);
  tab.markHelped();
  tab.act(WINNING_STEP);
  expect(tab.onWin.mock.calls[0]![0].helped).toBe(true);
  expect(tab.getState().bests).toEqual([]);
  expect(summarise(tab, 1)).toMatchObject({
    ...{ played: 1, wins: 0, helpedWins: 1, currentStreak: 0, longestStreak: 0 },
    ...{ bestScore: null, fastestMs: null, fewestMoves: null },
  });
  win(tab);
  expect(summarise(tab, 1)).toMatchObject({ wins: 0, helpedWins: 2 });
});

test('a game handed in with moves made calls onWin, and stays out of the records', () => {
  const tab = openTab(memoryStorage(), { defaultGame: LINE.slice(0, -1).reduce(reduce, WINNABLE) });
  tab.act(WINNING_STEP);
  expect(tab.onWin).toHaveBeenCalledOnce();
  expect(summarise(tab, 1)).toMatchObject({ played: 0, wins: 0, fastestMs: null });
});

test('a kill between the two writes of a win counts it once', () => {
  const storage = memoryStorage();
  const tab = openTab(storage);
  playToLastStep(tab);
  storage.refuses = (call, key) => call === 'set' && key !== 'k:records';
  tab.act(WINNING_STEP);

  const revived = openTab(memoryStorage({ ...storage.items }));
  expect(revived.act(WINNING_STEP)).toBeNull();
  expect(revived.onWin).not.toHaveBeenCalled();
  expect(summarise(revived, 1)).toMatchObject({ played: 1, wins: 1, currentStreak: 1 });
});

test('a win is never stored ahead of its record', () => {
  const storage = memoryStorage();
  const tab = openTab(storage);
  playToLastStep(tab);
  storage.refuses = (call, key) => call === 'set' && key === 'k:records';
  tab.act(WINNING_STEP);

  const revived = openTab(memoryStorage({ ...storage.items }));
  revived.act(WINNING_STEP);
  expect(summarise(revived, 1)).toMatchObject({ played: 1, wins: 1 });
});

test('storage stays small, and a game left waiting all the while still counts once', () => {
  const storage = memoryStorage();
  const tab = openTab(storage);
  win(tab);
  playToLastStep(tab);
  const waiting = tab.game();
  tab.switchLevel(2);
  for (let games = 0; games < 300; games++) {
    tab.newGame(1);
    tab.act(DEAL);
  }
  tab.visit(WINNABLE);
  expect(tab.game()).toBe(waiting);
  tab.act(WINNING_STEP);
  expect(summarise(tab, 1)).toMatchObject({ played: 302, wins: 2, bestScore: 1199 });
  expect(Object.values(storage.items).join('').length).toBeLessThan(9_000);
});

test('tabs that write before they hear of each other lose nothing and count nothing twice', () => {
  const step = fc.record({ tab: fc.nat(1), won: fc.boolean(), hears: fc.boolean() });
  const property = fc.property(fc.array(step, { minLength: 60, maxLength: 160 }), (steps) => {
    const tabs = Array(2).fill(noRecords());
    const hear = (tab: number) => (tabs[tab] = recordsFormat.join(tabs[tab], tabs[1 - tab], true));
    steps.forEach(({ tab, won, hears }, index) => {
      if (hears || index % 8 === 0) [tab, 1 - tab].forEach(hear);
      const play = newPlay(WINNABLE);
      tabs[tab] = withOutcome(tabs[tab], play, 'unfinished')!.records;
      if (hears) hear(1 - tab);
      tabs[tab] = withOutcome(tabs[tab], play, won ? 'won' : 'lost')!.records;
    });
    [0, 1].forEach(hear);
    for (const records of tabs) {
      const tab = openTab(memoryStorage({ 'k:records': recordsFormat.write(records) }));
      const wins = steps.filter(({ won }) => won).length;
      expect(summarise(tab, 1)).toMatchObject({ played: steps.length, wins });
    }
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});
