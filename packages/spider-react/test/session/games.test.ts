import { loadGame, newGame, reduce, status } from '@spider-solitaire/core';
import { describe, expect, test, vi } from 'vitest';
import { hasGameUnderWay, MAX_UNFINISHED, readGame, retryGame } from '../../src/session/my-games';
import { createSession } from '../../src/session/session';
import { DEAL, LAST_MOVE, memoryStorage, nearlyWon, openTab, UNDO, type Tab } from './tabs';
import { lose, win, WINNABLE } from './winning-line';

const link = (deal: number) => newGame({ suits: 4, deal });

function begin(tab: Tab, deal: number) {
  tab.openGame(link(deal));
  tab.dispatch(DEAL);
  return tab.id();
}

describe('opening', () => {
  test('touches nothing until opened, and starts one game when opened twice', () => {
    const storage = memoryStorage();
    const getItem = vi.spyOn(storage, 'getItem');
    const options = { storageKey: 'k', storage, offersFinish: () => true };
    const session = createSession({ ...options, defaultSuits: 2 });
    const listener = vi.fn();
    session.listen(listener);
    expect([session.getState().game, session.dispatch(DEAL)]).toEqual([null, 'not-ready']);
    expect(getItem).not.toHaveBeenCalled();

    session.open()();
    const { game } = session.getState();
    session.open()();
    expect(session.getState().game).toBe(game);
    expect(listener.mock.calls).toEqual([[{ type: 'start', game }]]);
    expect(storage.writes).toEqual(['k:current', 'k:settings']);
  });

  test('uses localStorage by default, and nothing with a null key', () => {
    openTab(undefined, { storageKey: null }).dispatch(DEAL);
    expect(localStorage).toHaveLength(0);
    const tab = openTab(undefined);
    tab.dispatch(DEAL);
    const keys = ['k:current', 'k:games', `k:saved:${tab.id()}`, 'k:settings'];
    expect(Object.keys(localStorage).sort()).toEqual(keys);
  });

  test('with a null key, games and records last as long as the session', async () => {
    const tab = openTab(undefined, { storageKey: null });
    win(tab);
    tab.newGame();
    tab.dispatch(DEAL);
    tab.switchLevel(2);
    tab.switchLevel(1);
    expect([tab.view().moves, tab.problem(), await tab.flush()]).toEqual([1, null, true]);
    expect(tab.summary()).toMatchObject({ played: 2, wins: 1 });
  });

  test('a reload resumes the game last played, with its redo history', () => {
    const storage = memoryStorage();
    const tab = openTab(storage);
    tab.switchLevel(4);
    expect(openTab(storage).game()).toEqual(tab.game());
    tab.play(DEAL, DEAL, UNDO);
    const again = openTab(storage);
    expect([again.game(), again.told()]).toEqual([tab.game(), ['resume']]);
    expect(again.dispatch({ type: 'redo' })).toBeNull();
  });

  test('a move is one write, and a refused action is none', () => {
    const storage = memoryStorage();
    const tab = openTab(storage);
    tab.play(DEAL);
    storage.writes.length = 0;
    tab.play(UNDO);
    const state = tab.getState();
    expect(tab.dispatch(UNDO)).toBe('nothing-to-undo');
    expect(tab.getState()).toBe(state);
    expect(storage.writes).toEqual([`k:saved:${tab.id()}`]);
  });

  test('the game keeps its identity until it is acted on or replaced', async () => {
    const tab = openTab(memoryStorage());
    tab.dispatch(DEAL);
    const game = tab.game();
    tab.switchLevel(1);
    tab.changeSettings({ sound: true });
    tab.refresh();
    await tab.flush();
    expect(tab.game()).toBe(game);
    tab.restart();
    expect(tab.view().moves).toBe(0);
  });
});

describe('levels and links', () => {
  test('a level resumes the game last played at it, however that began', () => {
    const tab = openTab(memoryStorage(), { defaultSuits: 4 });
    tab.dispatch(DEAL);
    const own = tab.id();
    const linked = begin(tab, 77);
    tab.switchLevel(2);
    expect([hasGameUnderWay(tab, 4), hasGameUnderWay(tab, 2)]).toEqual([true, false]);
    tab.switchLevel(4);
    expect(tab.id()).toBe(linked);

    tab.newGame();
    tab.dispatch(DEAL);
    const next = tab.id();
    tab.switchLevel(2);
    tab.switchLevel(4);
    expect(tab.id()).toBe(next);
    expect(tab.list().map(({ id, outcome }) => [id, outcome])).toEqual([
      [next, 'unfinished'],
      [linked, 'lost'],
      [own, 'unfinished'],
    ]);
  });

  test('a link over a game under way names the game that is kept, until it is played', () => {
    const storage = memoryStorage();
    const first = openTab(storage, { defaultSuits: 4 });
    first.dispatch(DEAL);
    const tab = openTab(storage, { defaultGame: link(7) });
    expect(tab.getState().keptGameId).toBe(first.id());
    tab.resumeGame(first.id());
    expect([tab.game(), tab.getState().keptGameId]).toEqual([first.game(), null]);
    tab.openGame(link(8));
    expect(tab.getState().keptGameId).toBe(first.id());
    tab.dispatch(DEAL);
    expect(tab.getState().keptGameId).toBeNull();
  });

  test('a link that is only looked at does not become the game of its level', () => {
    const tab = openTab(memoryStorage());
    const played = begin(tab, 1);
    tab.openGame(link(2));
    tab.switchLevel(1);
    tab.switchLevel(4);
    expect([tab.id(), tab.list().length]).toEqual([played, 1]);
  });

  test('any number of links are each resumed, and none is counted as lost', () => {
    const storage = memoryStorage();
    const deals = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    for (const deal of deals) openTab(storage, { defaultGame: link(deal) }).play(DEAL, UNDO);
    const tabs = deals.map((deal) => openTab(storage, { defaultGame: link(deal) }));
    expect(tabs.map((tab) => tab.view().moves)).toEqual(deals.map(() => 2));
    expect(tabs[0]!.summary(4)).toMatchObject({ played: 9, losses: 0 });
  });

  test('a restarted game is still asked about, and another level gives up nothing', () => {
    const tab = openTab(memoryStorage());
    expect(tab.wouldGiveUp()).toBe(false);
    tab.dispatch(DEAL);
    tab.restart();
    expect([tab.wouldGiveUp(), tab.wouldGiveUp(1), tab.wouldGiveUp(2)]).toEqual([
      true,
      true,
      false,
    ]);
    tab.newGame(2);
    expect(tab.told()).not.toContain('give-up');
  });

  test('anyDeal draws from all deals', () => {
    const tab = openTab(memoryStorage());
    tab.changeSettings({ anyDeal: true });
    const random = vi.spyOn(Math, 'random').mockReturnValueOnce(1 - Number.EPSILON);
    tab.newGame(1);
    random.mockRestore();
    expect(tab.view().deal).toBe(2_147_483_647);
  });
});

describe('the list', () => {
  test('shows the progress of the game on the table, and of those left', () => {
    const tab = openTab(memoryStorage());
    begin(tab, 1);
    tab.dispatch(DEAL);
    begin(tab, 2);
    tab.play(DEAL, DEAL);
    expect(tab.list()).toMatchObject([
      { suits: 4, deal: 2, moves: 3, score: 497, runs: 0 },
      { suits: 4, deal: 1, moves: 2 },
    ]);
  });

  test('a finished game keeps its moves, and is retried as a new one', async () => {
    const storage = memoryStorage();
    const first = openTab(storage);
    win(first);
    const tab = openTab(storage);
    expect(await readGame(tab, first.id())).toEqual(first.game());
    expect(await retryGame(tab, first.id())).toBe(true);
    expect(tab.game()).toEqual(WINNABLE);
    expect(tab.id()).not.toBe(first.id());
  });

  test('removing a game frees its key, keeps its result, and loses it if unfinished', async () => {
    const storage = memoryStorage();
    const tab = openTab(storage);
    win(tab);
    const ids = [tab.id(), begin(tab, 1), begin(tab, 2)];
    ids.forEach(tab.removeGame);
    await tab.flush();
    const again = openTab(storage);
    expect([again.list(), again.view().moves]).toEqual([[], 0]);
    expect(Object.keys(storage.items).filter((key) => key.includes('saved'))).toEqual([]);
    expect([again.summary(1).wins, again.summary(4).losses]).toEqual([1, 2]);
  });

  test('keeps the last 100 finished games, and the results of all', async () => {
    const storage = memoryStorage();
    const tab = openTab(storage);
    const waiting = begin(tab, 1);
    for (let games = 0; games < 130; games++) {
      lose(tab);
      await tab.flush();
    }
    const again = openTab(storage);
    expect(again.list()).toHaveLength(101);
    expect(again.list().at(-1)!.id).toBe(waiting);
    expect(Object.keys(storage.items).filter((key) => key.includes('saved'))).toHaveLength(101);
    expect(again.summary()).toMatchObject({ played: 130, losses: 130 });
  });

  test('at the limit a game waits for an answer, and nothing is given up', () => {
    const storage = memoryStorage();
    const tab = openTab(storage);
    for (let deal = 1; deal <= MAX_UNFINISHED; deal++) begin(tab, deal);
    const asked = ({ view, getState }: Tab) => [view().deal, getState().isAtGameLimit];
    tab.openGame(link(500));
    expect(asked(tab)).toEqual([100, true]);
    tab.answerGameLimit('cancel');
    expect(asked(tab)).toEqual([100, false]);
    tab.openGame(link(3));
    expect(asked(tab)).toEqual([3, false]);

    const linked = openTab(storage, { defaultGame: link(500) });
    expect(asked(linked)).toEqual([3, true]);
    expect(linked.summary(4).losses).toBe(0);
    linked.removeGame(linked.list().at(-1)!.id);
    linked.answerGameLimit('start');
    expect(asked(linked)).toEqual([500, false]);
  });
});

describe('events', () => {
  test('a win comes once, after its action, with a save that replays', () => {
    const storage = memoryStorage();
    const tab = openTab(storage, { defaultGame: nearlyWon() });
    expect(tab.play(LAST_MOVE, UNDO)).toEqual([null, 'game-won']);
    tab.close();
    tab.open()();
    expect(tab.told()).toEqual(['start', 'action', 'win']);
    const [result] = tab.wins();
    expect(result).toMatchObject({ suits: 1, deal: null, score: 1299, moves: 1, helped: false });
    expect(loadGame(result!.save)).toEqual({ ok: true, value: tab.game() });

    const again = openTab(storage);
    expect([status(again.game()), again.told()]).toEqual(['playing', ['start']]);
    expect(again.summary()).toMatchObject({ played: 0, wins: 0 });
  });

  test('a game handed in already won is shown, and is no win', () => {
    const storage = memoryStorage();
    const tab = openTab(storage, { defaultGame: reduce(nearlyWon(), LAST_MOVE) });
    expect([status(tab.game()), tab.told()]).toEqual(['won', ['start']]);
    expect(status(openTab(storage).game())).toBe('playing');
  });

  test('a listener that starts a game from an action still hears of the win, in order', () => {
    const tab = openTab(memoryStorage(), { defaultGame: nearlyWon() });
    tab.listen(({ type }) => type === 'action' && tab.newGame());
    tab.dispatch(LAST_MOVE);
    expect(tab.told()).toEqual(['start', 'action', 'win', 'start']);
    expect(tab.view().moves).toBe(0);
  });

  test('each change of game is told', () => {
    const tab = openTab(memoryStorage());
    tab.dispatch(DEAL);
    tab.switchLevel(2);
    tab.switchLevel(1);
    tab.restart();
    tab.newGame();
    expect(tab.told().join(' ')).toBe('start action start resume start give-up start');
  });
});

describe('settings', () => {
  test('two tabs change different settings, and both are kept', () => {
    const storage = memoryStorage();
    const [a, b] = [openTab(storage), openTab(storage)];
    a.changeSettings({ theme: 'dark' });
    b.changeSettings({ speed: 'fast' });
    expect(openTab(storage).getState().settings).toMatchObject({ theme: 'dark', speed: 'fast' });
  });

  test('a bad setting does not cost the good ones', () => {
    const text = '{"version":1,"theme":"pink","sound":true,"clock":0,"__proto__":{"x":true}}';
    const { settings } = openTab(memoryStorage({ 'k:settings': text })).getState();
    expect(settings).toMatchObject({ theme: 'auto', sound: true, clock: true });
    expect('x' in settings).toBe(false);
  });
});

test.each([
  ['Mozilla/5.0 AppleWebKit/537.36 Chrome/156.0', 1],
  ['Mozilla/5.0 Gecko/20100101 Firefox/140.0', 0],
])('%s is asked to keep storage %i times, after the first move', (userAgent, times) => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal('navigator', { userAgent, storage: { persist } });
  const tab = openTab(undefined, { storageKey: userAgent });
  expect(persist).not.toHaveBeenCalled();
  tab.play(DEAL, UNDO);
  openTab(memoryStorage()).dispatch(DEAL);
  vi.unstubAllGlobals();
  expect(persist).toHaveBeenCalledTimes(times);
});
