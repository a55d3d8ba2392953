import { newGame } from '@spider-solitaire/core';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { DEAL, memoryStorage, openTab, pass, UNDO, type MemoryStorage } from '../session/tabs';
import { playToLastStep, win, WINNABLE, WINNING_STEP } from '../session/winning-line';

afterEach(() => void vi.useRealTimers());

describe('two tabs', () => {
  test('a tab that is behind catches up and drops its action', () => {
    const storage = memoryStorage();
    const [a, b] = [openTab(storage), openTab(storage)];
    a.play(DEAL, DEAL);
    expect(b.dispatch(DEAL)).toBe('out-of-date');
    expect([b.game(), b.problem()]).toEqual([a.game(), { code: 'caught-up' }]);
    expect(b.dispatch(DEAL)).toBeNull();
    expect([openTab(storage).view().moves, b.list().length]).toEqual([3, 1]);
  });

  test('news of a write is taken in, and is not answered with another', () => {
    const storage = memoryStorage();
    const [a, b] = [openTab(storage), openTab(storage)];
    for (const tab of [a, b, a]) {
      tab.dispatch(DEAL);
      const written = storage.writes.splice(0);
      for (const key of written) [a, b].forEach((other) => other.refresh(key));
      expect(storage.writes).toEqual([]);
    }
    expect([a.view().moves, b.view().moves]).toEqual([3, 3]);
  });

  test('two tabs on one link play one game, and two links stay apart', () => {
    const storage = memoryStorage();
    const tabs = [1, 1, 2].map((deal) =>
      openTab(storage, { defaultGame: newGame({ suits: 4, deal }) }),
    );
    tabs.forEach((tab) => tab.refresh());
    expect(tabs.map((tab) => tab.view().deal)).toEqual([1, 1, 2]);
    expect(tabs[0]!.id()).toBe(tabs[1]!.id());
  });

  test('an older copy that lands late is written over with the newer play', () => {
    const storage = memoryStorage();
    const tab = openTab(storage);
    tab.dispatch(DEAL);
    const older = { ...storage.items };
    tab.dispatch(DEAL);
    Object.assign(storage.items, older);
    tab.refresh();
    expect([openTab(storage).view().moves, tab.list().length]).toEqual([2, 1]);
  });

  test('both at the last move: one win', () => {
    const storage = memoryStorage();
    const a = openTab(storage);
    playToLastStep(a);
    const b = openTab(storage);
    [a, b].forEach((tab) => tab.dispatch(WINNING_STEP));
    expect([a.wins().length, b.wins().length]).toEqual([1, 0]);
    expect(openTab(storage).summary()).toMatchObject({ played: 1, wins: 1 });
  });

  test.each(['newGame', 'removeGame'] as const)(
    'after %s in one, the other moves on too',
    (how) => {
      const storage = memoryStorage();
      const a = openTab(storage);
      a.dispatch(DEAL);
      const b = openTab(storage);
      if (how === 'newGame') a.newGame();
      else a.removeGame(a.id());
      b.refresh();
      expect([b.id(), b.problem()]).toEqual([a.id(), { code: 'caught-up' }]);
      expect(b.summary()).toMatchObject({ played: 1, losses: 1 });
    },
  );

  test('a tab left open does not bring back a game that ended long ago', async () => {
    vi.useFakeTimers();
    const storage = memoryStorage();
    const stale = openTab(storage);
    stale.dispatch(DEAL);
    stale.switchLevel(2);
    await pass(60_000);
    const busy = openTab(storage);
    busy.switchLevel(1);
    for (let games = 0; games < 110; games++) {
      busy.dispatch(DEAL);
      busy.newGame();
    }
    stale.refresh();
    expect(stale.list().filter(({ outcome }) => outcome === 'unfinished')).toEqual([]);
  });
});

describe('browser storage that fails', () => {
  test('full: play goes on with one notice, and saving resumes by itself', async () => {
    vi.useFakeTimers();
    const storage = memoryStorage();
    const tab = openTab(storage);
    storage.refuses = (call) => call === 'set';
    tab.dispatch(DEAL);
    expect(tab.problem()).toEqual({ code: 'not-saving' });
    tab.dismissProblem();
    win(tab);
    expect(await tab.flush()).toBe(false);
    expect(tab.getState()).toMatchObject({ problem: null, saveStatus: 'failed' });
    expect(tab.told().filter((type) => type === 'save-failed')).toHaveLength(1);

    storage.refuses = () => false;
    await pass(30_000);
    expect(tab.getState().saveStatus).toBe('saved');
    const again = openTab(storage);
    expect(again.view().moves).toBe(1);
    expect(again.summary()).toMatchObject({ played: 2, wins: 1 });
  });

  test('blocked at first: the stored game and the one played meanwhile both survive', () => {
    const storage = memoryStorage();
    const earlier = openTab(storage);
    earlier.dispatch(DEAL);
    earlier.close();
    storage.refuses = () => true;
    const tab = openTab(storage);
    tab.play(DEAL, DEAL);
    expect(tab.problem()).toEqual({ code: 'not-saving' });

    storage.refuses = () => false;
    expect([tab.dispatch(DEAL), tab.problem()]).toEqual([null, null]);
    const again = openTab(storage);
    expect(again.view().moves).toBe(3);
    again.resumeGame(earlier.id());
    expect([again.game(), again.summary().played]).toEqual([earlier.game(), 2]);
  });

  test('missing: play goes on', () => {
    vi.stubGlobal('localStorage', undefined);
    const tab = openTab(undefined);
    expect([tab.dispatch(DEAL), tab.problem()]).toEqual([null, { code: 'not-saving' }]);
    tab.close();
    vi.unstubAllGlobals();
  });

  test.each(['k:games', 'k:saved:', 'k:results'])(
    'a kill that loses the write of %s counts a win once',
    async (lost) => {
      const storage = memoryStorage();
      const tab = openTab(storage);
      playToLastStep(tab);
      storage.refuses = (call, key) => call === 'set' && key.startsWith(lost);
      tab.dispatch(WINNING_STEP);
      await tab.flush();

      const revived = openTab(memoryStorage({ ...storage.items }));
      revived.dispatch(WINNING_STEP);
      expect(revived.wins()).toEqual([]);
      expect(revived.summary()).toMatchObject({ wins: 1, currentStreak: 1 });
    },
  );
});

describe('what cannot be read', () => {
  function afterOneDeal() {
    const storage = memoryStorage();
    const tab = openTab(storage, { defaultGame: WINNABLE });
    tab.dispatch(DEAL);
    tab.close();
    return { storage, gameKey: `k:saved:${tab.id()}` };
  }
  const setAside = ({ items }: MemoryStorage) =>
    Object.keys(items).flatMap((key) => (key.startsWith('k:damaged:') ? items[key] : []));

  test.each([
    ['not-json', (text: string) => text.slice(0, 40)],
    ['not-json', () => ''],
    ['bad-field', () => 'null'],
    ['bad-field', (text: string) => text.replace('"helped":false', '"helped":"no"')],
    ['illegal-action', (text: string) => text.replace('"zz"', '"00"')],
  ])('a damaged game (%s) is set aside once, and its cards are dealt again', (cause, damage) => {
    const { storage, gameKey } = afterOneDeal();
    const text = (storage.items[gameKey] = damage(storage.items[gameKey]!));
    const tab = openTab(storage);
    expect([tab.problem(), tab.game()]).toEqual([{ code: 'damaged', cause }, WINNABLE]);
    expect(openTab(storage).problem()).toBeNull();
    expect(setAside(storage)).toEqual([text]);
    expect(tab.summary()).toMatchObject({ played: 1, losses: 0 });
  });

  test('damaged text that cannot be set aside is not written over', () => {
    const storage = memoryStorage({ 'k:games': '{' });
    storage.refuses = (call, key) => call === 'set' && key.includes('damaged');
    expect(openTab(storage).dispatch(DEAL)).toBeNull();
    expect(storage.items['k:games']).toBe('{');
  });

  test.each(['k:games', 'k:current', 'k:results', 'k:settings'])(
    'after damage to %s, the game goes on and its win counts',
    async (key) => {
      const storage = memoryStorage();
      playToLastStep(openTab(storage));
      storage.items[key] = '{"version":1';
      const tab = openTab(storage);
      tab.dispatch(WINNING_STEP);
      await tab.flush();
      expect(setAside(storage)).toEqual(['{"version":1']);
      expect(openTab(storage).summary()).toMatchObject({ played: 1, wins: 1 });
    },
  );

  test('a damaged list is rebuilt from the games that it still names', async () => {
    const storage = memoryStorage();
    const first = openTab(storage);
    for (const deal of [1, 2, 3, 4]) {
      first.openGame(newGame({ suits: 4, deal }));
      first.dispatch(DEAL);
    }
    storage.items['k:games'] = storage.items['k:games']!.slice(0, -30);
    const tab = openTab(storage);
    tab.switchLevel(1);
    await tab.flush();
    expect(
      tab
        .list()
        .map(({ deal }) => deal!)
        .sort(),
    ).toEqual([1, 2, 3, 4]);
  });

  test.each([
    ['game', '{"version":1,"id"', '{"version":2,"id"'],
    ['game', '"spider-save","version":1', '"spider-save","version":2'],
    ['k:games', '"version":1', '"version":2'],
    ['k:current', '"version":1', '"version":2'],
    ['k:settings', '"version":1', '"version":2'],
  ])('%s from a newer version is left alone, and play is still saved', (name, old, newer) => {
    const { storage, gameKey } = afterOneDeal();
    const key = name === 'game' ? gameKey : name;
    const text = (storage.items[key] = storage.items[key]!.replace(old, newer));
    const tab = openTab(storage);
    tab.newGame(2);
    expect(tab.problem()).toEqual({ code: 'newer-version' });
    tab.play(DEAL, UNDO);
    tab.changeSettings({ sound: true });
    tab.close();
    expect(storage.items[key]).toBe(text);
    expect(openTab(storage).view().moves).toBe(2);
  });
});
