import { dailyDeal, newGame, type Action } from '@spider-solitaire/core';
import { solve } from '@spider-solitaire/core/solver';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { exportBackup, importBackup } from '../../src/session/backup';
import { dailyResults, playDaily } from '../../src/session/daily';
import { readGames, retryGame } from '../../src/session/my-games';
import { streakOf } from '../../src/storage/daily-summary';
import { dealOn, localDate } from '../../src/storage/dates';
import { MAX_UNFINISHED } from '../../src/storage/game-list';
import { frozen } from '../storage/frozen';
import { DEAL, memoryStorage, openTab, pass, slowly, UNDO, type Tab } from './tabs';

const [FIRST, SECOND, THIRD] = ['2027-03-01', '2027-03-02', '2027-03-03'];
const setClock = (date: string, time = '12:00') => vi.setSystemTime(new Date(`${date}T${time}`));

beforeEach(() => {
  vi.useFakeTimers();
  setClock(FIRST);
});
afterEach(() => vi.useRealTimers());

const lines = new Map<string, Action[]>();
function lineOf(date: string) {
  if (!lines.has(date)) {
    const solution = solve(newGame({ suits: 1, deal: dealOn(date, 1) }), { maxNodes: 2_000_000 });
    if (solution.verdict !== 'winnable') throw new Error(`${date} was not solved`);
    lines.set(date, solution.actions);
  }
  return lines.get(date)!;
}

async function win(tab: Tab, date: string, ...waste: Action[]) {
  playDaily(tab, date, 1);
  tab.play(...waste, ...lineOf(date));
  await tab.flush();
}

const results = (tab: Tab) => (void readGames(tab), dailyResults(tab));
const streak = (tab: Tab) => streakOf(results(tab), localDate(Date.now())).current;
const mark = (tab: Tab) => tab.getState().daily;

describe('a daily game', () => {
  test('has the date’s deal, and is still a daily game after a reload or a restart', () => {
    const storage = memoryStorage();
    playDaily(openTab(storage), FIRST, 4);
    const tab = openTab(storage);
    const expected = { date: FIRST, onTime: true };
    expect(tab.view().deal).toBe(dailyDeal(4, { year: 2027, month: 3, day: 1 }));
    expect(mark(tab)).toEqual(expected);
    tab.restart();
    expect(mark(tab)).toEqual(expected);
    tab.play(DEAL);
    tab.restart();
    expect(mark(openTab(storage))).toEqual(expected);
    tab.newGame();
    expect(mark(tab)).toBeUndefined();
  });

  test('that was only looked at leaves the level its game', () => {
    const tab = openTab(memoryStorage());
    tab.play(DEAL);
    const id = tab.id();
    playDaily(tab, FIRST, 1);
    tab.switchLevel(2);
    tab.switchLevel(1);
    expect(tab.id()).toBe(id);
  });

  test('is marked when a slow store brings it back, and after the limit of games', async () => {
    const storage = memoryStorage();
    const tab = openTab(storage);
    for (let deal = 6000; deal < 6000 + MAX_UNFINISHED; deal++) {
      tab.openGame(newGame({ suits: 1, deal: deal === 6000 ? dealOn('2027-02-20', 1) : deal }));
      tab.play(DEAL);
    }
    const slow = openTab(slowly(storage, 50));
    await pass(1000);
    playDaily(slow, '2027-02-20', 1);
    await pass(1000);
    expect([slow.view().moves, mark(slow)]).toEqual([1, { date: '2027-02-20', onTime: false }]);
    playDaily(slow, FIRST, 2);
    expect(slow.getState().isAtGameLimit).toBe(true);
    slow.answerGameLimit('start');
    expect([slow.view().suits, mark(slow)]).toEqual([2, { date: FIRST, onTime: true }]);
  });
});

describe('the streak', () => {
  test('counts a game begun before midnight and won after it, in another visit', async () => {
    const storage = memoryStorage();
    setClock(FIRST, '23:59');
    const evening = openTab(storage);
    playDaily(evening, FIRST, 1);
    evening.play(lineOf(FIRST)[0]!);
    evening.close();
    setClock(SECOND, '08:00');
    const morning = openTab(storage);
    await win(morning, SECOND);
    expect(streak(morning)).toBe(1);
    playDaily(morning, FIRST, 1);
    morning.play(...lineOf(FIRST).slice(1));
    expect(streak(morning)).toBe(2);
  });

  test('gains nothing from a past day, even one that was given up on its day', async () => {
    const tab = openTab(memoryStorage());
    playDaily(tab, FIRST, 1);
    tab.play(DEAL);
    const lost = tab.id();
    tab.newGame();
    setClock(SECOND);
    await retryGame(tab, lost);
    tab.play(...lineOf(FIRST));
    expect(results(tab)).toMatchObject([
      { date: FIRST, onTime: false, outcome: 'won' },
      { date: FIRST, onTime: true, outcome: 'lost' },
    ]);
    expect(streak(tab)).toBe(0);
  });

  test('survives a better game played late', async () => {
    const tab = openTab(memoryStorage());
    await win(tab, FIRST, DEAL, UNDO);
    setClock(SECOND);
    await win(tab, FIRST);
    expect(streak(tab)).toBe(1);
  });

  test('counts today’s deal when a link has opened it', () => {
    const tab = openTab(memoryStorage());
    tab.openGame(newGame({ suits: 1, deal: dealOn(FIRST, 1) }));
    tab.play(...lineOf(FIRST));
    expect(streak(tab)).toBe(1);
  });

  test('comes back whole after the clock has been wrong, either way', async () => {
    const tab = openTab(memoryStorage());
    await win(tab, FIRST);
    for (const wrong of ['2099-07-04', '1970-01-02']) {
      setClock(wrong);
      await win(tab, wrong);
    }
    setClock(SECOND);
    await win(tab, SECOND);
    expect(results(tab).map(({ date }) => date)).toEqual([
      '1970-01-02',
      FIRST,
      SECOND,
      '2099-07-04',
    ]);
    expect(streak(tab)).toBe(2);
  });
});

describe('the results', () => {
  test('outlast the game’s place in the list', async () => {
    const storage = memoryStorage();
    await win(openTab(storage), FIRST);
    delete storage.items['k:games'];
    expect(results(openTab(storage))).toMatchObject([{ date: FIRST, suits: 1, outcome: 'won' }]);
  });

  test('of two tabs are both kept', async () => {
    const storage = memoryStorage();
    const [one, other] = [openTab(storage), openTab(storage)];
    results(other);
    await win(one, FIRST);
    setClock(SECOND);
    await win(other, SECOND);
    delete storage.items['k:games'];
    expect(streak(openTab(storage))).toBe(2);
  });

  test('of two devices make one streak, and a repeated import changes nothing', async () => {
    const [phone, laptop] = [openTab(memoryStorage()), openTab(memoryStorage())];
    await win(phone, FIRST);
    await win(laptop, FIRST, DEAL, UNDO);
    setClock(SECOND);
    await win(laptop, SECOND);
    setClock(THIRD);
    await win(phone, THIRD);
    const best = results(phone)[0];
    const { text } = await exportBackup(laptop);
    expect(await importBackup(phone, text)).toMatchObject({ value: { changed: true } });
    expect(await importBackup(phone, text)).toMatchObject({ value: { changed: false } });
    await importBackup(laptop, (await exportBackup(phone)).text);
    expect([streak(phone), results(phone)[0]]).toEqual([3, best]);
    expect(results(laptop)).toEqual(results(phone));
  });

  test('with a date that does not exist make a backup refused', async () => {
    const tab = openTab(memoryStorage());
    const text = frozen('backup-v2-daily.json').replace('["2027-02-27"', '["2027-02-30"');
    expect(await importBackup(tab, text)).toMatchObject({ error: { code: 'bad-field' } });
    expect(results(tab)).toEqual([]);
  });
});

describe('the frozen samples', () => {
  function expectThePlayer(tab: Tab) {
    expect(results(tab)).toMatchObject([
      { date: '2027-02-27', suits: 1, onTime: false, outcome: 'won' },
      { date: FIRST, suits: 1, onTime: true, outcome: 'won', timeMs: 0 },
      { date: FIRST, suits: 2, onTime: true, outcome: 'lost', score: 499, moves: 1 },
    ]);
    expect([tab.view().moves, mark(tab)]).toEqual([1, { date: FIRST, onTime: true }]);
    expect(tab.getState()).toMatchObject({ problem: null, settings: { grade: 'hard' } });
  }

  test('version 1 of the daily results, and of a daily game', () => {
    expectThePlayer(openTab(memoryStorage(JSON.parse(frozen('daily-v1.json')))));
  });

  test('a backup with them', async () => {
    const tab = openTab(memoryStorage());
    await importBackup(tab, frozen('backup-v2-daily.json'));
    tab.switchLevel(4);
    expectThePlayer(tab);
  });
});
