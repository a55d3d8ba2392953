import { newGame, view } from '@spider-solitaire/core';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { DEAL, memoryStorage, openTab, pass, sleep, slowly, UNDO } from '../session/tabs';
import { LINE, playToLastStep, win, WINNABLE, WINNING_STEP } from '../session/winning-line';

const TRIP = 300;
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function ready(storage: Parameters<typeof openTab>[0], options = {}) {
  const tab = openTab(storage, options);
  await pass(10 * TRIP);
  return tab;
}
const copyOf = ({ items }: { items: Record<string, string> }) => memoryStorage({ ...items });

function withSixGames() {
  const storage = memoryStorage();
  const tab = openTab(storage);
  for (let deal = 1; deal <= 6; deal++) {
    tab.openGame(newGame({ suits: 1, deal }));
    tab.dispatch(DEAL);
  }
  tab.close();
  return storage;
}

describe('starting', () => {
  test.each([
    ['the last game', {}, 6],
    ['a link to a stored game', { defaultGame: newGame({ suits: 1, deal: 2 }) }, 2],
  ])('%s is on the table in two round trips', async (_, options, deal) => {
    const tab = openTab(slowly(withSixGames(), TRIP), options);
    await pass(2 * TRIP - 1);
    expect([tab.game(), tab.dispatch(DEAL)]).toEqual([null, 'not-ready']);
    await pass(1);
    expect(tab.view()).toMatchObject({ deal, moves: 1 });
  });

  test('so is the next game after a win', async () => {
    const storage = withSixGames();
    win(openTab(storage));
    const tab = openTab(slowly(storage, TRIP));
    await pass(2 * TRIP);
    expect(tab.view().deal).toBe(6);
  });

  test('a store that hangs costs one of its timeouts', async () => {
    const hang = () => sleep(5000).then(() => Promise.reject(new Error('timeout')));
    const tab = openTab({ getItem: hang, setItem: hang, removeItem: hang });
    await pass(5000);
    expect([tab.view().moves, tab.problem()]).toEqual([0, { code: 'store-down' }]);
  });

  test('opened twice it starts once, and what was asked meanwhile is done in order', async () => {
    const tab = openTab(slowly(withSixGames(), TRIP));
    tab.close();
    const close = tab.open();
    tab.openGame(newGame({ suits: 1, deal: 3 }));
    tab.restart();
    await pass(10 * TRIP);
    expect(tab.told()).toEqual(['resume', 'resume', 'start']);
    expect(tab.view()).toMatchObject({ deal: 3, moves: 0 });
    close();
  });
});

describe('saving', () => {
  test('steady play is written as it goes, one call a write, two trips behind at most', async () => {
    const storage = memoryStorage();
    const slow = slowly(storage, TRIP);
    const tab = await ready(slow, { defaultGame: WINNABLE });
    const getItem = vi.spyOn(slow, 'getItem');
    for (const [index, step] of LINE.slice(0, 60).entries()) {
      tab.dispatch(step);
      await pass(250);
      if (index === 39) [getItem.mock.calls.length, storage.writes.length] = [0, 0];
      // The first moves wait for the game to be listed.
      if (index < 4) continue;
      const behind = index + 1 - openTab(copyOf(storage)).view().moves;
      expect(behind).toBeLessThanOrEqual(2);
    }
    expect(new Set(storage.writes)).toEqual(new Set([`k:saved:${tab.id()}`]));
    expect(storage.writes.length).toBeLessThanOrEqual(20);
    expect(getItem).not.toHaveBeenCalled();
    expect(tab.getState().saveStatus).toBe('saving');

    tab.close();
    await pass(4 * TRIP);
    expect(openTab(storage).view().moves).toBe(60);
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
    expect(openTab(storage).summary()).toMatchObject({ played: 1, wins: 1 });
  });

  test.each([0, TRIP])('removing an unread game tells the host of it (%i ms)', async (ms) => {
    const storage = withSixGames();
    const tab = await ready(ms ? slowly(storage, ms) : storage);
    const { id } = tab.list().at(-1)!;
    tab.removeGame(id);
    await pass(10 * TRIP);
    const givenUp = tab.events.filter(({ type }) => type === 'give-up');
    expect(givenUp.map(({ game }) => view(game).deal)).toEqual([1]);
    expect(storage.items).not.toHaveProperty([`k:saved:${id}`]);
  });

  test('flush resolves once all is stored', async () => {
    const storage = memoryStorage();
    const tab = await ready(slowly(storage, TRIP));
    win(tab);
    const wins = tab
      .flush()
      .then((isStored) => [isStored, openTab(copyOf(storage)).summary().wins]);
    await pass(20 * TRIP);
    expect(await wins).toEqual([true, 1]);
  });

  test('retries go on for a while after closing, and then stop', async () => {
    const storage = memoryStorage();
    const tab = await ready(slowly(storage, TRIP));
    storage.refuses = () => true;
    tab.dispatch(DEAL);
    tab.close();
    await pass(5000);
    storage.refuses = () => false;
    await pass(20_000);
    expect(JSON.parse(storage.items[`k:saved:${tab.id()}`]!).revision).toBe(1);

    const close = tab.open();
    storage.refuses = () => true;
    tab.dispatch(DEAL);
    close();
    await pass(300_000);
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe('a store that is down at the start', () => {
  async function duringOutage() {
    const storage = withSixGames();
    const before = { ...storage.items };
    storage.refuses = () => true;
    const tab = await ready(slowly(storage, TRIP));
    expect(tab.problem()).toEqual({ code: 'store-down' });
    return { storage, before, tab };
  }

  test('keeps every game that it holds, and gains the one played meanwhile', async () => {
    const { storage, before, tab } = await duringOutage();
    tab.dispatch(DEAL);
    storage.refuses = () => false;
    await pass(30_000);
    tab.dispatch(DEAL);
    await pass(30_000);
    const games = Object.entries(before).filter(([key]) => key.includes('saved'));
    expect(storage.items).toMatchObject(Object.fromEntries(games));
    const again = openTab(storage);
    expect([again.view().moves, again.list().length, tab.problem()]).toEqual([2, 7, null]);
    expect(again.summary()).toMatchObject({ played: 7, losses: 0 });
  });

  test('gives the last game back when it recovers, if the player has not begun another', async () => {
    const { storage, before, tab } = await duringOutage();
    storage.refuses = () => false;
    await pass(30_000);
    expect(tab.view()).toMatchObject({ deal: 6, moves: 1 });
    expect(storage.items).toEqual(before);
  });
});

describe('more than one', () => {
  test('a remount finds the game as it was left, and is no other tab', async () => {
    const storage = memoryStorage();
    const slow = slowly(storage, TRIP);
    const first = await ready(slow);
    first.play(DEAL, DEAL);
    first.close();
    await pass(50);
    const tab = openTab(slow);
    await pass(2 * TRIP);
    expect(tab.game()).toEqual(first.game());
    expect(tab.dispatch(UNDO)).toBeNull();
    await pass(30_000);
    expect([tab.problem(), tab.view().moves, tab.list().length]).toEqual([null, 3, 1]);
    expect(openTab(storage).view().moves).toBe(3);
  });

  test('a device that is behind does not write over newer play', async () => {
    const storage = memoryStorage();
    const stale = await ready(slowly(storage, TRIP));
    openTab(storage).play(DEAL, DEAL, DEAL);
    stale.dispatch(DEAL);
    await pass(30_000);
    expect([stale.view().moves, stale.problem()]).toEqual([3, { code: 'caught-up' }]);
    expect([openTab(storage).view().moves, stale.list().length]).toEqual([3, 1]);
  });

  test('two devices that play one game apart keep both lines, and count one game', async () => {
    const storage = memoryStorage();
    const here = openTab(storage, { defaultGame: WINNABLE });
    here.play(...LINE.slice(0, 2));
    const away = await ready(slowly(storage, TRIP));
    here.play(...LINE.slice(2, 5));
    away.play(DEAL, DEAL, DEAL, DEAL);
    await pass(30_000);
    const again = openTab(storage);
    expect(
      again
        .list()
        .map(({ moves }) => moves)
        .sort(),
    ).toEqual([5, 6]);
    again.newGame();
    expect(again.summary()).toMatchObject({ played: 1, losses: 0 });
  });

  test('a write that lands and then fails is not taken for another tab', async () => {
    const storage = memoryStorage();
    const slow = slowly(storage, TRIP);
    const tab = await ready(slow, { defaultGame: WINNABLE });
    vi.spyOn(slow, 'setItem').mockImplementation(async (key, value) => {
      storage.setItem(key, value);
      throw new Error('The answer was lost');
    });
    tab.play(...LINE.slice(0, 3));
    await pass(3 * TRIP);
    vi.mocked(slow.setItem).mockRestore();
    tab.play(UNDO, UNDO, DEAL);
    await pass(30_000);
    expect([tab.problem(), openTab(storage).list().length]).toEqual([null, 1]);
  });

  test('three tabs that win at once count a streak of three', async () => {
    const storage = memoryStorage();
    const tabs = [];
    for (let count = 0; count < 3; count++) tabs.push(await ready(slowly(storage, TRIP)));
    tabs.forEach(playToLastStep);
    await pass(60_000);
    tabs.forEach((tab) => tab.dispatch(WINNING_STEP));
    await pass(60_000);
    expect(openTab(storage).summary()).toMatchObject({ played: 3, wins: 3, currentStreak: 3 });
  });
});
