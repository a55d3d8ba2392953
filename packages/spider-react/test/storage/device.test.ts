// The default store, on an IndexedDB in memory. tests/browser/faults has the real one.
import { newGame } from '@spider-solitaire/core';
import { forceCloseDatabase, IDBFactory } from 'fake-indexeddb';
import 'fake-indexeddb/auto';
import { createStore, entries, set } from 'idb-keyval';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { DEAL, startTab, UNDO, type Tab } from '../session/tabs';
import { lose, playToLastStep, win, WINNING_STEP } from '../session/winning-line';
import { frozen } from './frozen';

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => void vi.restoreAllMocks());

async function visit(options = {}) {
  const tab = startTab(undefined, options);
  await tab.getGames();
  await tab.flush();
  return tab;
}

async function leave(tab: Tab) {
  await tab.flush();
  tab.close();
}

const database = () => createStore('spider-solitaire', 'parts');
const parts = async () => new Map(await entries<string, string>(database()));
const putPart = (key: string, text: string) => set(key, text, database());

const fail = () => {
  throw new DOMException('Full', 'QuotaExceededError');
};

describe('one tab', () => {
  test('160 wins on 160 visits are kept, in few parts, though localStorage is full', async () => {
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(fail);
    for (let visits = 0; visits < 160; visits++) {
      const tab = await visit();
      win(tab);
      expect(await tab.flush()).toBe(true);
      tab.close();
    }
    expect((await visit()).records()).toMatchObject({ wins: 160, currentStreak: 160 });
    expect((await parts()).size).toBeLessThanOrEqual(10);
  });

  test('a move is one write that reads nothing, and writes no more in a large library', async () => {
    const tab = await visit();
    for (let games = 0; games < 150; games++) lose(tab);
    await tab.flush();
    tab.dispatch(DEAL);
    await tab.flush();
    const { prototype } = IDBObjectStore;
    const [put, ...reads] = ['put', 'get', 'getAll'].map((name) => vi.spyOn(prototype, name));
    const commit = vi.spyOn(IDBTransaction.prototype, 'commit');
    tab.dispatch(UNDO);
    await vi.waitFor(() => expect(commit).toHaveBeenCalled());
    expect(put.mock.calls.map(([text]) => text.length < 1000)).toEqual([true]);
    for (const read of reads) expect(read).not.toHaveBeenCalled();
  });

  test('the settings outlive localStorage, whose key comes back', async () => {
    const tab = await visit();
    tab.changeSettings({ theme: 'dark' });
    await leave(tab);
    localStorage.clear();
    expect((await visit()).getState().settings.theme).toBe('dark');
    expect(localStorage.getItem('k:settings')).toBe('{"version":1,"theme":"dark"}');
  });

  test('a lost connection is opened again, and nothing is said', async () => {
    const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
    const tab = await visit();
    forceCloseDatabase(transaction.mock.contexts.at(-1));
    tab.dispatch(DEAL);
    expect([await tab.flush(), tab.problem()]).toEqual([true, null]);
    expect((await visit()).game()).toEqual(tab.game());
  });

  test('full: play goes on with one notice, and saving resumes by itself', async () => {
    const tab = await visit();
    const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(fail);
    tab.dispatch(DEAL);
    expect([await tab.flush(), tab.problem()]).toEqual([false, { code: 'not-saving' }]);
    put.mockRestore();
    await vi.waitFor(() => expect(tab.getState().saveStatus).toBe('saved'), 40_000);
    expect(tab.told().filter((type) => type === 'save-failed')).toHaveLength(1);
    expect([tab.problem(), (await visit()).game()]).toEqual([null, tab.game()]);
  });

  test('blocked at first: the stored game and the one played meanwhile both survive', async () => {
    const earlier = await visit();
    earlier.dispatch(DEAL);
    await leave(earlier);
    const open = vi.spyOn(indexedDB, 'open').mockImplementation(fail);
    const tab = await visit();
    tab.play(DEAL, DEAL);
    expect([await tab.flush(), tab.problem()]).toEqual([false, { code: 'not-saving' }]);
    open.mockRestore();
    await leave(tab);
    expect((await visit()).list().map(({ moves }) => moves)).toEqual([2, 1]);
  });
});

describe('two tabs', () => {
  const follows = (tab: Tab, other: Tab) =>
    vi.waitFor(() => expect([tab.id(), tab.game()]).toEqual([other.id(), other.game()]));

  test('each follows the other, and following writes nothing', async () => {
    const [a, b] = [await visit(), await visit()];
    const put = vi.spyOn(IDBObjectStore.prototype, 'put');
    a.play(DEAL, DEAL);
    await follows(b, a);
    expect([b.problem(), put.mock.calls.length]).toEqual([{ code: 'caught-up' }, 1]);
    b.dispatch(UNDO);
    await follows(a, b);
    expect(a.list()).toMatchObject([{ moves: 3 }]);
  });

  test('two tabs on one link play one game, and two links stay apart', async () => {
    const tabs = [];
    for (const deal of [1, 1, 2])
      tabs.push(await visit({ defaultGame: newGame({ suits: 4, deal }) }));
    tabs[0].dispatch(DEAL);
    await follows(tabs[1], tabs[0]);
    expect(tabs[2].view()).toMatchObject({ deal: 2, moves: 0 });
  });

  test('both make the last move: one win', async () => {
    const a = await visit();
    playToLastStep(a);
    await a.flush();
    const b = await visit();
    for (const tab of [a, b]) tab.dispatch(WINNING_STEP);
    await Promise.all([a, b].map(leave));
    const again = await visit();
    expect([again.records().played, again.records().wins, again.list().length]).toEqual([1, 1, 1]);
  });

  test.each(['newGame', 'removeGame'] as const)(
    'after %s in one, the other moves on',
    async (how) => {
      const [a, b] = [await visit(), await visit()];
      a.dispatch(DEAL);
      await follows(b, a);
      if (how === 'newGame') a.newGame();
      else a.removeGame(a.id());
      await follows(b, a);
      expect(b.records()).toMatchObject({ played: 1, losses: 1 });
    },
  );

  test('a panel stays open while the other tab plays', async () => {
    const [a, b] = [await visit(), await visit()];
    b.open('review');
    a.dispatch(DEAL);
    await follows(b, a);
    expect(b.panel()).toBe('review');
  });

  test('compacting takes nothing from a tab that plays on', async () => {
    const busy = await visit({ defaultGame: newGame({ suits: 4, deal: 1 }) });
    for (let visits = 0; visits < 20; visits++) {
      const other = startTab(undefined, { defaultGame: newGame({ suits: 2, deal: 1 + visits }) });
      busy.dispatch(visits % 2 ? UNDO : DEAL);
      await other.getGames();
      other.dispatch(DEAL);
      await leave(other);
    }
    await leave(busy);
    const moves = (await visit()).list().map((game) => game.moves);
    expect(moves.sort()).toEqual([...Array(20).fill(1), 20]);
  });
});

describe('clear', () => {
  test('erases all of this key and nothing else, and an open tab does not bring it back', async () => {
    const other = await visit({ storageKey: 'other' });
    win(other);
    await leave(other);
    const [others, settings] = [await parts(), { ...localStorage }];
    const [a, b] = [await visit(), await visit()];
    win(b);
    b.changeSettings({ theme: 'dark' });
    await b.flush();
    Object.assign(localStorage, { 'k:game:1': frozen('game-v1.json'), 'k:damaged:games:1': '{' });

    await a.clear();
    await vi.waitFor(() => expect(b.list()).toEqual([]));
    expect([await parts(), { ...localStorage }]).toEqual([others, settings]);
    expect([a.view().moves, a.getState().settings.theme]).toEqual([0, 'auto']);
    b.dispatch(DEAL);
    await leave(b);
    expect((await visit()).records()).toMatchObject({ played: 1, wins: 0 });
  });

  test('works after the game has been closed', async () => {
    const tab = await visit();
    win(tab);
    await leave(tab);
    await tab.clear();
    expect((await parts()).size).toBe(0);
  });
});

describe('a part that cannot be read', () => {
  async function afterManyVisits(text: string) {
    await leave(await visit());
    await putPart('k:part:odd', text);
    const problems = [];
    for (let visits = 0; visits < 12; visits++) {
      const tab = await visit();
      problems.push(tab.problem());
      lose(tab);
      await leave(tab);
    }
    expect([(await parts()).get('k:part:odd'), (await visit()).records().losses]).toEqual([
      text,
      12,
    ]);
    return problems;
  }

  test.each([
    ['not-json', '{"version":1,"games":{"a'],
    ['bad-field', 'null'],
    ['bad-field', '{"version":1,"results":{"a":{"outcome":"won"}}}'],
  ])('damaged (%s), it is named once and kept as it is', async (cause, text) => {
    const problems = await afterManyVisits(text);
    expect(problems).toEqual([{ code: 'damaged', cause }, ...Array(11).fill(null)]);
  });

  test('newer, it is kept as it is, and no backup leaves it out', async () => {
    const problems = await afterManyVisits('{"version":2}');
    expect(problems).toEqual(Array(12).fill({ code: 'newer-version' }));
    await expect((await visit()).exportBackup()).rejects.toThrow('cannot be read');
  });

  test('a game whose moves are impossible is named, and costs no other', async () => {
    const tab = await visit();
    win(tab);
    tab.switchLevel(2);
    tab.dispatch(DEAL);
    await leave(tab);
    for (const [key, text] of await parts())
      await putPart(key, text.replace('\\"zz\\"', '\\"00\\"'));
    const again = await visit();
    expect([again.problem(), again.view().moves]).toEqual([
      { code: 'damaged', cause: 'illegal-action' },
      0,
    ]);
    const restored = startTab(undefined, { storageKey: null });
    await restored.importBackup(await again.exportBackup());
    expect(restored.list()).toMatchObject([{ outcome: 'won' }]);
  });
});

test('the old keys move into the database, and leave localStorage only then', async () => {
  const { items, shown } = JSON.parse(frozen('release-1.1-storage.json'));
  Object.assign(localStorage, items);
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(fail);
  await leave(await visit());
  expect(Object.keys(localStorage).sort()).toEqual(Object.keys(items).sort());
  put.mockRestore();
  await leave(await visit());
  expect(Object.keys(localStorage)).toEqual(['k:settings']);
  expect((await visit()).list()).toHaveLength(shown.games.length);
});

test('a write that the browser drops, as WebKit does when a page closes, removes nothing', async () => {
  const tab = await visit();
  tab.dispatch(DEAL);
  await tab.flush();
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockReturnValue({} as never);
  tab.dispatch(DEAL);
  await vi.waitFor(() => expect(put).toHaveBeenCalled());
  put.mockRestore();
  expect((await visit()).list()).toMatchObject([{ moves: 1 }]);
});
