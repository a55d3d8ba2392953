import { describe, expect, test, vi } from 'vitest';
import { newGame } from '#core/rules/new-game';
import { reduce } from '#core/rules/reduce';
import { status } from '#core/rules/status';
import { loadGame } from '#core/text/save';
import { createKeeper } from '../../src/keeping/keeper';
import { summarise } from '../../src/keeping/summary';
import { DEAL, LAST_MOVE, memoryStorage, nearlyWon, openTab, UNDO } from './tabs';

const link = (deal: number) => newGame({ suits: 4, deal });

describe('opening', () => {
  test('touches nothing until opened, and deals once when opened twice', () => {
    const storage = memoryStorage();
    const getItem = vi.spyOn(storage, 'getItem');
    const keeper = createKeeper({ storageKey: 'k', storage, defaultSuits: 2, onWin() {} });
    expect(keeper.getState().game).toBeNull();
    expect(getItem).not.toHaveBeenCalled();

    keeper.open()();
    const first = keeper.getState();
    keeper.open()();
    expect(first.game!.suits).toBe(2);
    expect(keeper.getState()).toBe(first);
    expect(storage.writes).toEqual(['k:game:2', 'k:settings']);
  });

  test('uses localStorage by default, and nothing with a null key', () => {
    openTab(undefined, { storageKey: null }).act(DEAL);
    expect(localStorage).toHaveLength(0);
    openTab(undefined).act(DEAL);
    expect(Object.keys(localStorage).sort()).toEqual(['k:game:1', 'k:records', 'k:settings']);
  });

  test('with a null key, each level still keeps its game and records', () => {
    const tab = openTab(undefined, { storageKey: null });
    tab.act(DEAL);
    tab.switchLevel(2);
    tab.switchLevel(1);
    expect([tab.game().moves, summarise(tab, 1).played, tab.trouble()]).toEqual([1, 1, null]);
  });

  test('a reload resumes the game last played, with its redo history', () => {
    const storage = memoryStorage();
    const tab = openTab(storage);
    tab.switchLevel(4);
    [DEAL, DEAL, UNDO].forEach(tab.act);
    const again = openTab(storage);
    expect(again.game()).toEqual(tab.game());
    expect(again.act({ type: 'redo' })).toBeNull();
  });

  test('a refused action says why, and changes and writes nothing', () => {
    const storage = memoryStorage();
    const tab = openTab(storage);
    const [state, writes] = [tab.getState(), storage.writes.length];
    expect(tab.act(UNDO)).toBe('nothing-to-undo');
    expect(tab.getState()).toBe(state);
    expect(storage.writes).toHaveLength(writes);
  });

  test('the game keeps its identity until it is acted on or replaced', () => {
    const tab = openTab(memoryStorage());
    tab.act(DEAL);
    const { game } = tab.getState();
    tab.markHelped();
    tab.switchLevel(1);
    tab.changeSettings({ sound: true });
    expect(tab.getState().game).toBe(game);
    tab.restart();
    expect(tab.getState().game).not.toBe(game);
  });
});

describe('levels and links', () => {
  test('each level keeps its own game', () => {
    const tab = openTab(memoryStorage());
    tab.act(DEAL);
    const first = tab.game();
    tab.switchLevel(4);
    expect([tab.isUnderWay(1), tab.isUnderWay(4)]).toEqual([true, false]);
    tab.switchLevel(1);
    expect(tab.game()).toBe(first);
  });

  test("links destroy neither the level's game nor each other", () => {
    const storage = memoryStorage();
    const own = openTab(storage, { defaultSuits: 4 });
    own.act(DEAL);
    const deals = [1, 2, 3, 4, 5];
    for (const deal of deals) {
      const tab = openTab(storage, { defaultGame: link(deal) });
      for (let n = 0; n < deal; n++) tab.act(DEAL);
    }
    const resumed = deals.map((deal) => openTab(storage, { defaultGame: link(deal) }).game().moves);
    expect(resumed).toEqual(deals);

    const plain = openTab(storage);
    expect(plain.game().deal).toBe(5);
    plain.switchLevel(4);
    expect(plain.game()).toEqual(own.game());
  });

  test('a sixth linked game takes the place of the one played longest ago', () => {
    const tab = openTab(memoryStorage());
    for (const deal of [1, 2, 3, 4, 5, 1, 6]) {
      tab.visit(link(deal));
      tab.act(DEAL);
    }
    tab.visit(link(1));
    expect(tab.game().moves).toBe(2);
    expect(summarise(tab, 4)).toMatchObject({ played: 6, recent: [{ outcome: 'lost' }] });
  });

  test('a level with no game of its own goes back to its linked one', () => {
    const tab = openTab(memoryStorage(), { defaultGame: link(7) });
    tab.act(DEAL);
    tab.switchLevel(1);
    tab.switchLevel(4);
    expect(tab.game()).toMatchObject({ deal: 7, moves: 1 });
  });

  test("a new game from a linked one gives up that one, not the level's own", () => {
    const tab = openTab(memoryStorage(), { defaultSuits: 4 });
    tab.act(DEAL);
    const own = tab.game();
    tab.visit(link(7));
    expect(tab.isUnderWay(4)).toBe(false);
    tab.newGame(4);
    expect(tab.game().moves).toBe(0);
    tab.switchLevel(4);
    expect(tab.game()).toBe(own);
  });

  test('anyDeal draws from all deals', () => {
    const tab = openTab(memoryStorage());
    tab.changeSettings({ anyDeal: true });
    const random = vi.spyOn(Math, 'random').mockReturnValueOnce(1 - Number.EPSILON);
    tab.newGame(1);
    random.mockRestore();
    expect(tab.game().deal).toBe(2_147_483_647);
  });

  test('help is remembered through undo, restart and reload', () => {
    const storage = memoryStorage();
    const tab = openTab(storage);
    tab.act(DEAL);
    tab.markHelped();
    tab.act(UNDO);
    tab.restart();
    const again = openTab(storage);
    expect(again.getState().helped).toBe(true);
    again.newGame(1);
    expect(again.getState().helped).toBe(false);
  });
});

describe('winning', () => {
  test('onWin comes once, with a save that replays, and a reload deals afresh', () => {
    const storage = memoryStorage();
    const tab = openTab(storage, { defaultGame: nearlyWon() });
    tab.act(LAST_MOVE);
    expect(tab.act(UNDO)).toBe('game-won');
    tab.close();
    tab.open()();
    expect(tab.onWin).toHaveBeenCalledOnce();
    const result = tab.onWin.mock.calls[0]![0];
    expect(result).toMatchObject({ suits: 1, deal: null, score: 1299, moves: 1, helped: false });
    expect(loadGame(result.save)).toEqual({ ok: true, value: tab.game() });

    const again = openTab(storage);
    expect(status(again.game())).toBe('playing');
    expect(again.onWin).not.toHaveBeenCalled();
    expect(summarise(again, 1)).toMatchObject({ played: 0, wins: 0 });
  });

  test('a game handed in already won is shown, and is no win', () => {
    const tab = openTab(memoryStorage(), { defaultGame: reduce(nearlyWon(), LAST_MOVE) });
    expect(status(tab.game())).toBe('won');
    expect(tab.onWin).not.toHaveBeenCalled();
  });
});

describe('settings', () => {
  test('two tabs change different settings, and both are kept', () => {
    const storage = memoryStorage();
    const [a, b] = [openTab(storage), openTab(storage)];
    a.changeSettings({ theme: 'dark' });
    b.changeSettings({ sound: true });
    expect(openTab(storage).getState().settings).toMatchObject({ theme: 'dark', sound: true });
  });

  test('a bad setting does not cost the good ones', () => {
    const text = '{"version":1,"theme":"pink","sound":true,"clock":0,"__proto__":{"x":true}}';
    const { settings } = openTab(memoryStorage({ 'k:settings': text })).getState();
    expect(settings).toMatchObject({ theme: 'auto', sound: true, clock: true });
    expect('x' in settings).toBe(false);
  });
});
