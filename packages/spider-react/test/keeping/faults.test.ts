import { describe, expect, test, vi } from 'vitest';
import { newGame } from '#core/rules/new-game';
import { summarise } from '../../src/keeping/summary';
import { announceWrite, DEAL, memoryStorage, openTab, UNDO } from './tabs';
import { playToLastStep, win, WINNABLE, WINNING_STEP } from './winning-line';

describe('two tabs', () => {
  test('a stale tab catches up and drops its action', () => {
    const storage = memoryStorage();
    const [a, b] = [openTab(storage), openTab(storage)];
    [DEAL, DEAL].forEach(a.act);
    expect(b.act(DEAL)).not.toBeNull();
    expect(b.trouble()).toEqual({ code: 'caught-up' });
    expect(b.game()).toEqual(a.game());
    expect(b.act(DEAL)).toBeNull();
    expect(openTab(storage).game().moves).toBe(3);
  });

  test('a storage event brings the news, and is not answered with a write', () => {
    const storage = memoryStorage();
    const [a, b] = [openTab(storage), openTab(storage)];
    a.act(DEAL);
    const writes = storage.writes.length;
    announceWrite('k:game:1');
    expect([b.game().moves, summarise(b, 1).played]).toEqual([1, 1]);
    expect(storage.writes).toHaveLength(writes);
    expect(a.trouble()).toBeNull();
  });

  test('opening the same link again does not disturb the first tab', () => {
    const storage = memoryStorage();
    const a = openTab(storage, { defaultGame: WINNABLE });
    openTab(storage, { defaultGame: WINNABLE });
    expect([a.act(DEAL), a.trouble()]).toEqual([null, null]);
  });

  test('two links opened in two tabs each keep their deal before any move', () => {
    const storage = memoryStorage();
    const tabs = [1, 2].map((deal) =>
      openTab(storage, { defaultGame: newGame({ suits: 4, deal }) }),
    );
    announceWrite('k:game:a');
    expect(tabs.map((tab) => tab.game().deal)).toEqual([1, 2]);
  });

  test('an older copy that lands late is written over with the newer play', () => {
    const storage = memoryStorage();
    const tab = openTab(storage);
    tab.act(DEAL);
    const older = { ...storage.items };
    tab.act(DEAL);
    Object.assign(storage.items, older);
    announceWrite('k:game:1');
    expect(openTab(storage).game().moves).toBe(2);
  });

  test('both at the last move: one win, one onWin', () => {
    const storage = memoryStorage();
    const a = openTab(storage);
    playToLastStep(a);
    const b = openTab(storage);
    [a, b].forEach((tab) => tab.act(WINNING_STEP));
    expect([a, b].map(({ onWin }) => onWin.mock.calls.length)).toEqual([1, 0]);
    expect(summarise(openTab(storage), 1)).toMatchObject({ played: 1, wins: 1 });
  });

  test('help taken in one tab marks the other', () => {
    const storage = memoryStorage();
    const [a, b] = [openTab(storage), openTab(storage)];
    a.markHelped();
    expect(b.act(DEAL)).toBeNull();
    expect(openTab(storage).getState().helped).toBe(true);
  });
});

describe('storage that fails', () => {
  test('full: play goes on with one notice, and saving resumes with nothing lost', () => {
    const storage = memoryStorage();
    const tab = openTab(storage);
    storage.refuses = (call) => call === 'set';
    tab.act(DEAL);
    expect(tab.trouble()).toEqual({ code: 'not-saving' });
    tab.dismissTrouble();
    win(tab);
    expect(tab.trouble()).toBeNull();

    storage.refuses = () => false;
    tab.switchLevel(1);
    const again = openTab(storage);
    expect(again.game().moves).toBe(1);
    expect(summarise(again, 1)).toMatchObject({ played: 2, wins: 1 });
  });

  test('blocked at first: the stored game and the one played meanwhile both survive', () => {
    const storage = memoryStorage();
    const earlier = openTab(storage);
    earlier.act(DEAL);
    earlier.close();
    storage.refuses = () => true;
    const tab = openTab(storage);
    [DEAL, DEAL].forEach(tab.act);
    expect(tab.trouble()).toEqual({ code: 'not-saving' });

    storage.refuses = () => false;
    expect([tab.act(DEAL), tab.trouble()]).toEqual([null, null]);
    const again = openTab(storage);
    expect(again.game().moves).toBe(3);
    again.switchLevel(1);
    expect(again.game()).toEqual(earlier.game());
    expect(summarise(again, 1).played).toBe(2);
  });

  test('missing: play goes on', () => {
    vi.stubGlobal('localStorage', undefined);
    const tab = openTab(undefined);
    expect([tab.act(DEAL), tab.trouble()]).toEqual([null, { code: 'not-saving' }]);
    tab.close();
    vi.unstubAllGlobals();
  });
});

describe('what cannot be read', () => {
  function afterOneDeal() {
    const storage = memoryStorage();
    const tab = openTab(storage);
    tab.act(DEAL);
    tab.close();
    return storage;
  }
  const setAside = ({ items }: ReturnType<typeof memoryStorage>) =>
    Object.keys(items).flatMap((key) => (key.startsWith('k:damaged:') ? items[key] : []));

  test.each([
    ['not-json', (text: string) => text.slice(0, 40)],
    ['not-json', () => ''],
    ['bad-field', () => 'null'],
    ['bad-field', (text: string) => text.replace('"helped":false', '"helped":"no"')],
    ['illegal-action', (text: string) => text.replace('"zz"', '"00"')],
  ])('a damaged game (%s) is set aside once, and the records stay', (cause, damage) => {
    const storage = afterOneDeal();
    const records = storage.items['k:records'];
    const text = (storage.items['k:game:1'] = damage(storage.items['k:game:1']!));
    const tab = openTab(storage);
    expect(tab.trouble()).toEqual({ code: 'damaged', what: 'game', cause });
    expect(tab.game().moves).toBe(0);
    expect(openTab(storage).trouble()).toBeNull();
    expect(setAside(storage)).toEqual([text]);
    expect(storage.items['k:records']).toBe(records);
  });

  test('damaged text that cannot be set aside is not written over', () => {
    const storage = memoryStorage({ 'k:game:1': '{' });
    storage.refuses = (call, key) => call === 'set' && key.includes('damaged');
    expect(openTab(storage).act(DEAL)).toBeNull();
    expect(storage.items['k:game:1']).toBe('{');
  });

  test('after damaged records, the game goes on and its win counts as played', () => {
    const storage = memoryStorage();
    playToLastStep(openTab(storage));
    storage.items['k:records'] = '{"version":1}';
    const tab = openTab(storage);
    tab.act(WINNING_STEP);
    expect(setAside(storage)).toEqual(['{"version":1}']);
    expect(summarise(tab, 1)).toMatchObject({ played: 1, wins: 1 });
  });

  test.each([
    ['k:game:1', '{"version":1,"id"', '{"version":2,"id"'],
    ['k:game:1', '"spider-save","version":1', '"spider-save","version":2'],
    ['k:records', '"version":1', '"version":2'],
    ['k:settings', '"version":1', '"version":2'],
  ])('%s from a newer version is left alone, and play is still saved', (key, old, newer) => {
    const storage = afterOneDeal();
    const text = (storage.items[key] = storage.items[key]!.replace(old, newer));
    const tab = openTab(storage);
    expect(tab.trouble()).toEqual({ code: 'newer-version' });
    tab.newGame(1);
    [DEAL, UNDO].forEach(tab.act);
    tab.changeSettings({ sound: true });
    tab.close();
    expect(storage.items[key]).toBe(text);
    expect(openTab(storage).game().moves).toBe(2);
  });
});

describe('a store that answers later', () => {
  const settled = () => new Promise((resolve) => setTimeout(resolve));
  const later = (storage: ReturnType<typeof memoryStorage>) => ({
    getItem: async (key: string) => storage.getItem(key),
    setItem: async (key: string, value: string) => storage.setItem(key, value),
    removeItem: async (key: string) => storage.removeItem(key),
  });

  test('opened twice it deals once, and what was asked meanwhile is done', async () => {
    const storage = memoryStorage();
    const tab = openTab(later(storage));
    tab.close();
    const close = tab.open();
    tab.visit(WINNABLE);
    expect(tab.getState().game).toBeNull();
    await settled();
    expect(tab.game()).toBe(WINNABLE);
    expect(storage.writes).toEqual(['k:game:1', 'k:game:a', 'k:settings']);
    close();
  });

  test('play does not wait for it, and a burst of actions ends up stored', async () => {
    const storage = memoryStorage();
    const tab = openTab(later(storage));
    await settled();
    win(tab);
    expect(tab.onWin).toHaveBeenCalledOnce();
    await settled();
    expect(summarise(openTab(storage), 1)).toMatchObject({ played: 1, wins: 1 });
  });

  test('a stale device does not overwrite newer play', async () => {
    const storage = memoryStorage();
    const stale = openTab(later(storage));
    await settled();
    [DEAL, DEAL, DEAL].forEach(openTab(storage).act);
    stale.act(DEAL);
    await settled();
    expect([stale.game().moves, stale.trouble()]).toEqual([3, { code: 'caught-up' }]);
    expect(summarise(openTab(storage), 1).played).toBe(1);
  });

  test('a rejection is a notice, which goes when saving resumes', async () => {
    const storage = memoryStorage();
    storage.refuses = () => true;
    const tab = openTab(later(storage));
    await settled();
    expect(tab.trouble()).toEqual({ code: 'not-saving' });
    storage.refuses = () => false;
    tab.act(DEAL);
    await settled();
    expect([tab.trouble(), openTab(storage).game().moves]).toEqual([null, 1]);
  });
});
