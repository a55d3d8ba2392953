import { reduce } from '@spider-solitaire/core';
import { afterEach, expect, test, vi } from 'vitest';
import { DEAL, memoryStorage, openTab, UNDO, type Tab } from '../session/tabs';
import { LINE, lose, playToLastStep, win, WINNABLE, WINNING_STEP } from '../session/winning-line';

afterEach(() => void vi.useRealTimers());

async function bestsOfWin(tab: Tab) {
  win(tab);
  await tab.flush();
  return tab.getState().bests;
}

async function askForHelp(tab: Tab) {
  expect(await tab.canWin()).toBe('winnable');
}

test('a game is played from its first action, once, through undo, restart and reload', async () => {
  const storage = memoryStorage();
  const tab = await openTab(storage);
  tab.newGame();
  expect(tab.records().played).toBe(0);
  tab.play(DEAL, UNDO, DEAL);
  tab.restart();
  tab.dispatch(DEAL);
  const again = await openTab(storage);
  again.dispatch(DEAL);
  expect(again.records()).toMatchObject({ played: 1, winRate: null, bestScore: null, recent: [] });
  expect(again.records(2).played).toBe(0);
});

test('wins set bests, averages and streaks, and giving up ends the streak', async () => {
  vi.useFakeTimers();
  const tab = await openTab(memoryStorage());
  tab.openGame(WINNABLE);
  tab.play(DEAL, UNDO, DEAL, UNDO);
  vi.advanceTimersByTime(8000);
  expect(await bestsOfWin(tab)).toEqual(['score', 'time', 'moves']);
  expect(await bestsOfWin(tab)).toEqual(['score', 'time', 'moves']);
  expect(await bestsOfWin(tab)).toEqual([]);
  lose(tab);
  win(tab);
  const summary = tab.records();
  expect(summary).toMatchObject({
    ...{ played: 5, wins: 4, losses: 1, unaidedWins: 3, winRate: 0.8, recentWinRate: 0.8 },
    ...{ bestScore: 1199, fewestMoves: 101, currentStreak: 1, longestStreak: 3 },
    ...{ averageScore: 1198, averageMoves: 102, averageMs: 2000 },
  });
  expect(summary.recent.map(({ outcome }) => outcome).join()).toBe('won,won,won,lost,won');
});

test('the recent win rate is that of the last 30 games', async () => {
  const tab = await openTab(memoryStorage());
  for (let games = 0; games < 37; games++) lose(tab);
  for (let games = 0; games < 3; games++) win(tab);
  expect(tab.records()).toMatchObject({ winRate: 3 / 40, recentWinRate: 3 / 30 });
});

test('a win after a hint is not unaided, even if the page was reloaded before a move', async () => {
  const storage = memoryStorage();
  await (await openTab(storage, { defaultGame: WINNABLE })).hint();
  const tab = await openTab(storage);
  tab.play(...LINE);
  expect(tab.records()).toMatchObject({ wins: 1, unaidedWins: 0 });
});

test('a helped win is counted apart, and no figure takes it for a loss', async () => {
  const tab = await openTab(memoryStorage());
  playToLastStep(tab);
  await askForHelp(tab);
  tab.dispatch(WINNING_STEP);
  await tab.flush();
  expect([tab.wins()[0]!.helped, tab.getState().bests]).toEqual([true, []]);
  expect(tab.records()).toMatchObject({
    ...{ played: 1, wins: 0, helpedWins: 1, losses: 0, winRate: null, recentWinRate: null },
    ...{ currentStreak: 0, bestScore: null, fastestMs: null, averageMoves: null },
  });
});

test('the mark of help stays with the deal, through New game, removal and reload', async () => {
  const storage = memoryStorage();
  const tab = await openTab(storage);
  playToLastStep(tab);
  await askForHelp(tab);
  const id = tab.id();
  tab.newGame();
  tab.removeGame(id);
  expect(tab.getState().helped).toBe(false);
  expect((await openTab(storage, { defaultGame: WINNABLE })).getState().helped).toBe(true);
});

test('help taken in one tab before any move marks the game in another', async () => {
  const storage = memoryStorage();
  const [a, b] = [await openTab(storage, { defaultGame: WINNABLE }), await openTab(storage)];
  await askForHelp(a!);
  await a.flush();
  await b.refresh();
  expect([b!.dispatch(DEAL), b!.getState().helped]).toEqual([null, true]);
});

test('a game handed in with moves made is a win for the host, and not for the records', async () => {
  const tab = await openTab(memoryStorage(), {
    defaultGame: LINE.slice(0, -1).reduce(reduce, WINNABLE),
  });
  tab.dispatch(WINNING_STEP);
  expect(tab.wins()).toHaveLength(1);
  expect(tab.records()).toMatchObject({ played: 0, wins: 0, fastestMs: null });
});

test('a wrong system clock dates only its own games, and changes no order', async () => {
  vi.useFakeTimers({ now: Date.UTC(2036, 0, 1) });
  const storage = memoryStorage();
  const tab = await openTab(storage);
  lose(tab);
  vi.setSystemTime(Date.UTC(2026, 0, 1));
  win(tab);
  tab.switchLevel(4);
  await tab.flush();
  const again = await openTab(storage);
  const { recent, currentStreak } = again.records();
  const years = (games: { at: number }[]) => games.map(({ at }) => new Date(at).getUTCFullYear());
  expect([years(recent), years(again.list())]).toEqual([
    [2036, 2026],
    [2026, 2036],
  ]);
  expect([again.view().suits, currentStreak]).toEqual([4, 1]);
});
