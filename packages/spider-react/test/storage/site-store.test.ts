import { newGame, view } from '@spider-solitaire/core';
import { dealOn } from '@spider-solitaire/core/internal';
import { solve } from '@spider-solitaire/core/solver';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import {
  DEAL,
  memoryStorage,
  onDevice,
  openTab,
  pass,
  peek,
  sleep,
  slowly,
  startTab,
  UNDO,
  type MemoryStorage,
  type Tab,
} from '../session/tabs';
import { LINE, lose, playToLastStep, win, WINNABLE, WINNING_STEP } from '../session/winning-line';

const TRIP = 300;
beforeEach(() => void vi.useFakeTimers({ now: new Date('2027-03-01T12:00') }));
afterEach(() => void vi.useRealTimers());

async function ready(storage, options = {}) {
  const tab = startTab(storage, options);
  await pass(30 * TRIP);
  return tab;
}

function begin(tab: Tab, deal: number) {
  tab.newGame({ suits: 1, deal });
  tab.dispatch(DEAL);
}

async function withSixGames() {
  const storage = memoryStorage();
  const tab = await openTab(storage);
  for (let deal = 1; deal <= 6; deal++) begin(tab, deal);
  tab.close();
  await pass(0);
  return storage;
}

const dealsIn = async (storage: MemoryStorage) =>
  (await peek(storage)).list().map(({ deal }) => deal);
/** With no IndexedDB, the device's copies are in localStorage. */
const onThisDevice = () => Object.keys(localStorage).filter((key) => key.startsWith('k:'));

describe('starting', () => {
  test.each([
    ['the last game', {}, 6],
    ['a link to a stored game', { defaultGame: newGame({ suits: 1, deal: 2 }) }, 2],
  ])('%s is on the table in two round trips', async (_, options, deal) => {
    const tab = startTab(slowly(await withSixGames(), TRIP), options);
    await pass(2 * TRIP - 1);
    expect([tab.game(), tab.dispatch(DEAL)]).toEqual([null, 'not-ready']);
    await pass(1);
    expect(tab.view()).toMatchObject({ deal, moves: 1 });
  });

  test('a visit with no play writes nothing', async () => {
    const storage = await withSixGames();
    storage.writes.length = 0;
    const tab = await openTab(storage);
    tab.close();
    await pass(60_000);
    expect(storage.writes).toEqual([]);
  });

  test('a store that hangs costs one of its timeouts', async () => {
    const hang = () => sleep(5000).then(() => Promise.reject(new Error('timeout')));
    const tab = startTab({ getItem: hang, setItem: hang, removeItem: hang });
    await pass(5000);
    expect([tab.view().moves, tab.problem()]).toEqual([0, { code: 'store-down' }]);
  });

  test('opened twice it starts once, and what was asked meanwhile is done in order', async () => {
    const tab = startTab(slowly(await withSixGames(), TRIP));
    tab.close();
    tab.session.open(window);
    tab.openGame(newGame({ suits: 1, deal: 3 }));
    tab.restart();
    await pass(10 * TRIP);
    expect(tab.told()).toEqual(['resume', 'resume', 'start']);
    expect(tab.view()).toMatchObject({ deal: 3, moves: 0 });
  });
});

describe('saving', () => {
  test('steady play is written as it goes, and the device keeps nothing once it is', async () => {
    const storage = memoryStorage();
    const tab = await ready(slowly(storage, TRIP), { defaultGame: WINNABLE });
    for (const [index, step] of LINE.slice(0, 40).entries()) {
      tab.dispatch(step);
      await pass(TRIP);
      const visitor = await peek(storage);
      expect(index + 1 - visitor.view().moves).toBeLessThanOrEqual(3);
      visitor.close();
    }
    expect([tab.getState().saveStatus, onThisDevice().length]).toEqual(['saving', 1]);
    tab.close();
    await pass(6 * TRIP);
    expect([(await peek(storage)).view().moves, onThisDevice()]).toEqual([40, []]);
  });

  test('a failure just before the win is told, and retried with no further action', async () => {
    const storage = memoryStorage();
    const tab = await ready(slowly(storage, TRIP));
    playToLastStep(tab);
    await pass(20_000);
    storage.refuses = () => true;
    tab.dispatch(WINNING_STEP);
    await pass(2 * TRIP);
    expect(tab.getState()).toMatchObject({ saveStatus: 'failed', problem: { code: 'store-down' } });
    expect(tab.told().slice(-2)).toEqual(['win', 'save-failed']);

    storage.refuses = () => false;
    await pass(5000);
    expect(tab.getState()).toMatchObject({ saveStatus: 'saved', problem: null });
    expect((await peek(storage)).records()).toMatchObject({ played: 1, wins: 1 });
  });

  test('removing a game tells the host of it', async () => {
    const tab = await openTab(await withSixGames());
    tab.removeGame(tab.list().at(-1)!.id);
    const givenUp = tab.events.filter(({ type }) => type === 'give-up');
    expect(givenUp.map(({ game }) => view(game).deal)).toEqual([1]);
  });

  test('flush resolves once all is stored', async () => {
    const storage = memoryStorage();
    const tab = await ready(slowly(storage, TRIP));
    win(tab);
    const flushed = tab.flush().then((isStored) => [isStored, { ...storage.items }]);
    await pass(20 * TRIP);
    const [isStored, items] = await flushed;
    expect([isStored, (await peek(memoryStorage(items))).records().wins]).toEqual([true, 1]);
  });

  test('after 60 visits the store has every game, under few keys', async () => {
    const storage = memoryStorage();
    for (let visits = 0; visits < 60; visits++) {
      const tab = await openTab(storage);
      lose(tab);
      tab.close();
    }
    expect((await peek(storage)).records().losses).toBe(60);
    expect(Object.keys(storage.items).length).toBeLessThanOrEqual(15);
  });

  test('a store that refuses large values still takes all that is played', async () => {
    const [storage, veteran] = [memoryStorage(), startTab(undefined, { storageKey: null })];
    for (let games = 0; games < 40; games++) lose(veteran);
    const { setItem } = storage;
    storage.setItem = (key, text) => {
      if (text.length > 10_000) throw new Error('413');
      setItem(key, text);
    };
    const tab = await openTab(storage);
    const imported = await tab.importBackup(await veteran.exportBackup());
    expect(imported).toMatchObject({ value: { isStored: false } });
    begin(tab, 7);
    await pass(600_000);
    expect(await dealsIn(storage)).toEqual([7]);
    expect(JSON.parse(storage.items['k:index:1']!).parts.length).toBeLessThanOrEqual(4);
  });

  test('a store that cuts the library short loses no part for it', async () => {
    const storage = memoryStorage();
    const { setItem } = storage;
    storage.setItem = (key, text) => setItem(key, text.slice(0, 4000));
    for (let deal = 1; deal <= 14; deal++) {
      const tab = await openTab(storage);
      begin(tab, deal);
      tab.close();
    }
    expect(await dealsIn(storage)).toHaveLength(14);
  });

  test.each([['k:index:1'], ['k:index:1', 'k:index:2']])(
    'damage to %j hides no game',
    async (...keys) => {
      const storage = await withSixGames();
      for (const key of keys) storage.items[key] = storage.items[key]!.slice(0, -2);
      expect(await dealsIn(storage)).toHaveLength(6);
    },
  );
});

describe('what the store has not confirmed', () => {
  async function wonOffline(storage: MemoryStorage) {
    const tab = await openTab(storage);
    const daily = newGame({ suits: 1, deal: dealOn('2027-03-01', 1) });
    const { actions } = solve(daily, { maxNodes: 2_000_000 });
    tab.openGame(daily);
    tab.play(...actions.slice(0, 10));
    await tab.flush();
    storage.refuses = () => true;
    tab.play(...actions.slice(10));
    tab.changeSettings({ theme: 'dark' });
    expect(await tab.flush()).toBe(false);
    return tab;
  }

  async function expectTheWin(storage: MemoryStorage) {
    const visitor = await peek(storage);
    expect([visitor.records().wins, (await visitor.getDaily()).streak]).toEqual([1, 1]);
    expect(visitor.getState().settings.theme).toBe('dark');
  }

  test('offline play is sent at the next visit, and then the device keeps nothing', async () => {
    const storage = memoryStorage();
    (await wonOffline(storage)).close();
    await pass(300_000);
    expect(vi.getTimerCount()).toBe(0);
    storage.refuses = () => false;
    await openTab(storage);
    await expectTheWin(storage);
    expect(onThisDevice()).toEqual([]);
  });

  test('so is play whose tab closed before the answer', async () => {
    const storage = memoryStorage();
    const line = slowly(storage, TRIP);
    const tab = await ready(line);
    line.getItem = () => new Promise(() => {});
    win(tab);
    tab.close();
    expect((await openTab(storage)).records().wins).toBe(1);
    expect((await peek(storage)).records().wins).toBe(1);
  });

  test.each(['a new', 'a known'])('it never goes to %s player with the same key', async (who) => {
    const [hers, his] = [memoryStorage(), who === 'a new' ? memoryStorage() : await withSixGames()];
    (await wonOffline(hers)).close();
    for (const storage of [his, undefined]) {
      const tab = await openTab(storage);
      tab.dispatch(DEAL);
      expect([tab.records().wins, tab.getState().settings.theme]).toEqual([0, 'auto']);
      await tab.clear();
      tab.close();
    }
    expect(his.writes.length).toBeGreaterThan(0);
    hers.refuses = () => false;
    await openTab(hers);
    await expectTheWin(hers);
  });

  test('nor when another player signs in while the tab is open', async () => {
    const [hers, his] = [memoryStorage(), await withSixGames()];
    const before = { ...his.items };
    const account = { ...hers };
    const tab = await openTab(account);
    Object.assign(account, his);
    win(tab);
    await pass(120_000);
    expect([tab.problem(), his.items]).toEqual([{ code: 'store-changed' }, before]);
    await expect(tab.clear()).rejects.toThrow('could not be erased');
    tab.close();
    expect((await openTab(hers)).records().wins).toBe(1);
  });

  test('play from before the store has ever answered belongs to nobody, and is not kept', async () => {
    const storage = memoryStorage();
    storage.refuses = () => true;
    const tab = await openTab(storage);
    tab.dispatch(DEAL);
    expect([await tab.flush(), onThisDevice()]).toEqual([false, []]);
  });
});

describe('a write that times out at 5 s and lands at 20 s', () => {
  function lateAt(storage: MemoryStorage, place: number) {
    let writes = 0;
    return {
      ...storage,
      async setItem(key: string, text: string) {
        if (writes++ !== place) return storage.setItem(key, text);
        void sleep(20_000).then(() => storage.setItem(key, text));
        await sleep(5000);
        throw new Error('timeout');
      },
    };
  }

  test.each([0, 1, 2, 3, 4])(
    'as write %i, hides no game of this device or another',
    async (place) => {
      const storage = await withSixGames();
      const tab = await openTab(lateAt(storage, place));
      for (const deal of [7, 8, 9]) {
        begin(tab, deal);
        await pass(4000);
      }
      await pass(4000);
      expect(tab.getState().saveStatus).toBe('saved');
      tab.close();
      const other = await openTab(...onDevice('other', storage));
      begin(other, 10);
      other.close();
      await pass(20_000);
      expect(await dealsIn(storage)).toEqual([10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);

      expect(onThisDevice()).not.toEqual([]);
      await openTab(storage);
      expect(onThisDevice()).toEqual([]);
    },
  );
});

describe('a store that is down at the start', () => {
  async function duringOutage() {
    const storage = await withSixGames();
    const before = { ...storage.items };
    storage.refuses = () => true;
    const tab = await ready(slowly(storage, TRIP));
    expect(tab.problem()).toEqual({ code: 'store-down' });
    return { storage, before, tab };
  }

  test('keeps every game that it holds, and gains the one played meanwhile', async () => {
    const { storage, tab } = await duringOutage();
    tab.dispatch(DEAL);
    storage.refuses = () => false;
    await pass(30_000);
    tab.dispatch(DEAL);
    await pass(30_000);
    const again = await peek(storage);
    expect([again.view().moves, again.list().length, tab.problem()]).toEqual([2, 7, null]);
    expect(again.records()).toMatchObject({ played: 7, losses: 0 });
  });

  test('gives the last game back when it recovers, if the player has not begun another', async () => {
    const { storage, before, tab } = await duringOutage();
    storage.refuses = () => false;
    await pass(30_000);
    expect(tab.view()).toMatchObject({ deal: 6, moves: 1 });
    expect(storage.items).toEqual(before);
  });
});

describe('more than one device', () => {
  async function atMoveTen() {
    const storage = memoryStorage();
    const a = await openTab(storage, { defaultGame: WINNABLE });
    a.play(...LINE.slice(0, 10));
    return { storage, a, b: await openTab(...onDevice('b', storage)) };
  }

  test('a remount finds the game as it was left, and is no other tab', async () => {
    const storage = memoryStorage();
    const first = await ready(slowly(storage, TRIP));
    first.play(DEAL, DEAL);
    first.close();
    const tab = startTab(slowly(storage, TRIP));
    await pass(2 * TRIP);
    expect(tab.game()).toEqual(first.game());
    tab.dispatch(UNDO);
    await pass(30_000);
    expect([tab.problem(), (await peek(storage)).list()]).toMatchObject([null, [{ moves: 3 }]]);
  });

  test('one that is behind catches up when it next saves', async () => {
    const { a, b } = await atMoveTen();
    b.play(...LINE.slice(10, 100));
    await b.flush();
    a.dispatch(LINE[10]!);
    await pass(0);
    expect([a.view().moves, a.problem(), a.list().length]).toEqual([100, { code: 'caught-up' }, 1]);
  });

  test('one that is behind gives up only the line that it saw, which is no loss', async () => {
    const { storage, a, b } = await atMoveTen();
    b.play(...LINE.slice(10, 100));
    await b.flush();
    a.newGame();
    await a.flush();
    await b.refresh();
    expect([b.view().moves, b.problem()]).toEqual([100, null]);
    const visitor = await peek(storage);
    expect(visitor.list()).toMatchObject([{ outcome: 'unfinished', moves: 100 }]);
    expect(visitor.records()).toMatchObject({ played: 1, losses: 0 });
    b.newGame();
    expect((await peek(storage)).records()).toMatchObject({ losses: 1, recent: [{ moves: 100 }] });
  });

  test('two that play one game apart keep both lines, and count one game', async () => {
    const { storage, a, b } = await atMoveTen();
    a.play(...LINE.slice(10, 15));
    b.play(UNDO, UNDO);
    const again = await peek(storage);
    const lines = again.list().sort((one, other) => one.moves - other.moves);
    for (const { id, moves } of lines) {
      again.resumeGame(id);
      expect(again.view().moves).toBe(moves);
    }
    expect(lines.map(({ moves }) => moves)).toEqual([12, 15]);
    again.removeGame(again.id());
    expect([again.list(), again.records()]).toMatchObject([
      [{ moves: 12 }],
      { played: 1, losses: 0 },
    ]);
  });

  test('five that begin at once on an empty store, and win at once, count a streak of five', async () => {
    const storage = memoryStorage();
    const tabs = [...'abcde'].map((name, index) =>
      startTab(...onDevice(name, slowly(storage, TRIP + index))),
    );
    await pass(3 * TRIP);
    tabs.forEach(playToLastStep);
    await pass(60_000);
    tabs.forEach((tab) => tab.dispatch(WINNING_STEP));
    await pass(60_000);
    expect(tabs.map((tab) => tab.getState().saveStatus)).toEqual(Array(5).fill('saved'));
    expect((await peek(storage)).records()).toMatchObject({ played: 5, wins: 5, currentStreak: 5 });
  });
});

describe('clear', () => {
  test('leaves no key in the store and no copy on the device', async () => {
    const storage = memoryStorage();
    for (let visits = 0; visits < 12; visits++) lose(await openTab(storage));
    const tab = await openTab(storage);
    storage.refuses = (call) => call === 'set';
    win(tab);
    await expect(tab.clear()).rejects.toThrow('could not be erased');
    expect(tab.records().wins).toBe(1);
    storage.refuses = () => false;
    await tab.clear();
    await pass(0);
    expect([storage.items, onThisDevice(), tab.list()]).toEqual([{}, [], []]);
    tab.dispatch(DEAL);
    expect((await peek(storage)).records().played).toBe(1);
  });
});
