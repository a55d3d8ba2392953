import { dailyDeal, formatLink, newGame, reduce, type Action } from '@spider-solitaire/core';
import { dealOn } from '@spider-solitaire/core/internal';
import { solve } from '@spider-solitaire/core/solver';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { MAX_UNFINISHED } from '../../src/limits';
import { frozen } from '../storage/frozen';
import { DEAL, memoryStorage, openTab, settle, UNDO, type Tab } from './tabs';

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
  tab.playDaily(date, 1);
  tab.play(...waste, ...lineOf(date));
  await tab.flush();
}

const results = (tab: Tab) => [...tab.session.library.daily].sort().map(([, result]) => result);
const streak = (tab: Tab) => tab.library().daily().streak;
const mark = (tab: Tab) => {
  const { type, ...day } = tab.onTable().purpose;
  return type === 'daily' ? day : undefined;
};

describe('a daily game', () => {
  test('has the date’s deal, and is still a daily game after a reload or a restart', async () => {
    const storage = memoryStorage();
    (await openTab(storage)).playDaily(FIRST, 4);
    const tab = await openTab(storage);
    const expected = { date: FIRST, onTime: true };
    expect(tab.view().deal).toBe(dailyDeal(4, { year: 2027, month: 3, day: 1 }));
    expect(mark(tab)).toEqual(expected);
    tab.restart();
    expect(mark(tab)).toEqual(expected);
    tab.play(DEAL);
    tab.restart();
    expect(mark(await openTab(storage))).toEqual(expected);
    tab.newGame();
    expect(mark(tab)).toBeUndefined();
  });

  test('that was only looked at leaves the level its game', async () => {
    const tab = await openTab(memoryStorage());
    tab.play(DEAL);
    const id = tab.id();
    tab.playDaily(FIRST, 1);
    tab.switchLevel(2);
    tab.switchLevel(1);
    expect(tab.id()).toBe(id);
  });

  test('is still one after waiting at the limit of games', async () => {
    const tab = await openTab(memoryStorage());
    for (let deal = 6000; deal < 6000 + MAX_UNFINISHED; deal++) {
      tab.newGame({ deal });
      tab.play(DEAL);
    }
    expect([tab.playDaily(FIRST, 2), tab.panel()]).toEqual([null, 'game-limit']);
    tab.removeGame(tab.id());
    expect([tab.view().suits, mark(tab)]).toEqual([2, { date: FIRST, onTime: true }]);
  });

  test('is a game of its own beside a game of the same number from before its day', async () => {
    const tab = await openTab(memoryStorage());
    tab.newGame({ deal: dealOn(THIRD, 1) });
    tab.play(DEAL);
    setClock(THIRD);
    await win(tab, THIRD);
    expect([streak(tab), tab.list().length]).toEqual([1, 2]);
  });
});

describe('the streak', () => {
  test('counts a game begun before midnight and won after it, in another visit', async () => {
    const storage = memoryStorage();
    setClock(FIRST, '23:59');
    const evening = await openTab(storage);
    evening.playDaily(FIRST, 1);
    evening.play(lineOf(FIRST)[0]!);
    evening.close();
    setClock(SECOND, '08:00');
    const morning = await openTab(storage);
    await win(morning, SECOND);
    expect(streak(morning)).toBe(1);
    morning.playDaily(FIRST, 1);
    morning.play(...lineOf(FIRST).slice(1));
    expect(streak(morning)).toBe(2);
  });

  test('gains nothing from a past day, even one that was given up on its day', async () => {
    const tab = await openTab(memoryStorage());
    tab.playDaily(FIRST, 1);
    tab.play(DEAL);
    const lost = tab.id();
    tab.newGame();
    setClock(SECOND);
    await tab.retryGame(lost);
    tab.play(...lineOf(FIRST));
    expect(results(tab)).toMatchObject([
      { date: FIRST, onTime: false, outcome: 'won' },
      { date: FIRST, onTime: true, outcome: 'lost' },
    ]);
    expect(streak(tab)).toBe(0);
  });

  test('survives a better game played late', async () => {
    const tab = await openTab(memoryStorage());
    await win(tab, FIRST, DEAL, UNDO);
    setClock(SECOND);
    await win(tab, FIRST);
    expect(streak(tab)).toBe(1);
  });

  test('counts today’s deal when its number has opened it, however late it ends', async () => {
    const storage = memoryStorage();
    const defaultGame = newGame({ suits: 1, deal: dealOn(FIRST, 1) });
    (await openTab(storage, { defaultGame })).play(lineOf(FIRST)[0]!);
    setClock(SECOND);
    const tab = await openTab(storage, { defaultGame });
    expect(tab.library().daily().attempts).toMatchObject([{ date: FIRST, onTime: true }]);
    tab.play(...lineOf(FIRST).slice(1));
    expect(streak(tab)).toBe(1);
  });

  test('counts a friend’s daily from a zone where it is already tomorrow', async () => {
    const tab = await openTab(memoryStorage());
    await win(tab, FIRST);
    const theirs = lineOf(SECOND).reduce(reduce, newGame({ suits: 1, deal: dealOn(SECOND, 1) }));
    tab.openLink(formatLink(theirs).value);
    await settle();
    expect(mark(tab)).toEqual({ date: SECOND, onTime: true });
    tab.play(...lineOf(SECOND));
    expect(await tab.getDaily()).toMatchObject({
      streak: 2,
      results: [FIRST, SECOND].map((date) => ({ date, suits: 1 })),
    });
  });

  test('comes back whole after the clock has been wrong, either way', async () => {
    const tab = await openTab(memoryStorage());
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
    const tab = await openTab(storage);
    await win(tab, FIRST);
    tab.removeGame(tab.id());
    expect(results(await openTab(storage))).toMatchObject([
      { date: FIRST, suits: 1, outcome: 'won' },
    ]);
  });

  test('of two tabs are both kept', async () => {
    const storage = memoryStorage();
    const [one, other] = [await openTab(storage), await openTab(storage)];
    await win(one, FIRST);
    setClock(SECOND);
    await win(other, SECOND);
    expect(streak(await openTab(storage))).toBe(2);
  });

  test('of two devices make one streak, and a repeated import changes nothing', async () => {
    const [phone, laptop] = [await openTab(memoryStorage()), await openTab(memoryStorage())];
    await win(phone, FIRST);
    await win(laptop, FIRST, DEAL, UNDO);
    setClock(SECOND);
    await win(laptop, SECOND);
    setClock(THIRD);
    await win(phone, THIRD);
    const best = results(phone)[0];
    const text = await laptop.exportBackup();
    expect(await phone.importBackup(text)).toMatchObject({ value: { changed: true } });
    expect(await phone.importBackup(text)).toMatchObject({ value: { changed: false } });
    await laptop.importBackup(await phone.exportBackup());
    expect([streak(phone), results(phone)[0]]).toEqual([3, best]);
    expect(results(laptop)).toEqual(results(phone));
  });

  test('with a date that does not exist make a backup refused', async () => {
    const tab = await openTab(memoryStorage());
    const text = frozen('backup-v2-daily.json').replace('["2027-02-27"', '["2027-02-30"');
    expect(await tab.importBackup(text)).toMatchObject({ error: { code: 'bad-field' } });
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

  test('version 1 of the daily results, and of a daily game', async () => {
    expectThePlayer(await openTab(memoryStorage(JSON.parse(frozen('daily-v1.json')))));
  });

  test('a backup with them', async () => {
    const tab = await openTab(memoryStorage());
    await tab.importBackup(frozen('backup-v2-daily.json'));
    tab.switchLevel(4);
    expectThePlayer(tab);
  });
});
