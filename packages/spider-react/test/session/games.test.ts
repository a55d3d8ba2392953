import { formatLink, gameAt, loadGame, newGame, reduce, status } from '@spider-solitaire/core';
import { describe, expect, test, vi } from 'vitest';
import { ALL_FEATURES } from '../../src/features';
import { MAX_UNFINISHED } from '../../src/limits';
import { Session } from '../../src/session/session';
import { DEAL, LAST_MOVE, memoryStorage, nearlyWon, openTab, settle, UNDO, type Tab } from './tabs';
import { LINE, lose, win, WINNABLE } from './winning-line';

const link = (deal: number) => newGame({ suits: 4, deal });

function begin(tab: Tab, deal: number) {
  tab.openGame(link(deal));
  tab.dispatch(DEAL);
  return tab.id();
}

describe('opening', () => {
  test('touches nothing until opened, and starts one game when opened twice', async () => {
    const storage = memoryStorage();
    const getItem = vi.spyOn(storage, 'getItem');
    const session = new Session(
      { storageKey: 'k', storage, defaultSuits: 2 },
      { features: ALL_FEATURES, defaultSettings: {}, isPaused: false, isInSight: true },
    );
    const { getState, listen } = session.publisher;
    const listener = vi.fn();
    listen(listener);
    expect([getState().game, session.act(DEAL)]).toEqual([null, 'not-ready']);
    expect(getItem).not.toHaveBeenCalled();

    for (let times = 0; times < 2; times++) {
      session.open(window);
      await settle();
      session.close();
    }
    expect(listener.mock.calls).toEqual([[{ type: 'start', game: getState().game }]]);
  });

  test('with no IndexedDB it uses localStorage, and with a null key nothing', async () => {
    (await openTab(undefined, { storageKey: null })).dispatch(DEAL);
    await settle();
    expect(localStorage).toHaveLength(0);
    const tab = await openTab();
    tab.dispatch(DEAL);
    expect([(await openTab()).game(), tab.problem()]).toEqual([tab.game(), null]);
  });

  test('with a null key, games and records last as long as the session', async () => {
    const tab = await openTab(undefined, { storageKey: null });
    win(tab);
    tab.newGame();
    tab.dispatch(DEAL);
    tab.switchLevel(2);
    tab.switchLevel(1);
    expect([tab.view().moves, tab.problem(), await tab.flush()]).toEqual([1, null, true]);
    expect(tab.records()).toMatchObject({ played: 2, wins: 1 });
  });

  test('a reload resumes the game last played, with its redo history', async () => {
    const storage = memoryStorage();
    const tab = await openTab(storage);
    tab.switchLevel(4);
    expect((await openTab(storage)).game()).toEqual(tab.game());
    tab.play(DEAL, DEAL, UNDO);
    const again = await openTab(storage);
    expect([again.game(), again.told()]).toEqual([tab.game(), ['resume']]);
    expect(again.dispatch({ type: 'redo' })).toBeNull();
  });

  test('a move is one write, and a refused action is none', async () => {
    const storage = memoryStorage();
    const tab = await openTab(storage);
    tab.play(DEAL);
    await settle();
    storage.writes.length = 0;
    tab.play(UNDO);
    await settle();
    const state = tab.getState();
    expect(tab.dispatch(UNDO)).toBe('nothing-to-undo');
    await settle();
    expect(tab.getState()).toBe(state);
    expect(storage.writes).toEqual([expect.stringMatching(/^k:part:/)]);
  });

  test('the game keeps its identity until it is acted on or replaced', async () => {
    const tab = await openTab(memoryStorage());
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
  test('a level resumes the game last played at it, however that began', async () => {
    const tab = await openTab(memoryStorage(), { defaultSuits: 4 });
    tab.dispatch(DEAL);
    const own = tab.id();
    const linked = begin(tab, 77);
    tab.switchLevel(2);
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

  test('a link over a game under way names the game that is kept, until it is played', async () => {
    const storage = memoryStorage();
    const first = await openTab(storage, { defaultSuits: 4 });
    first.dispatch(DEAL);
    const tab = await openTab(storage, { defaultGame: link(7) });
    expect(tab.keptId()).toBe(first.id());
    tab.resumeGame(first.id());
    expect([tab.game(), tab.keptId()]).toEqual([first.game(), null]);
    tab.openGame(link(8));
    expect(tab.keptId()).toBe(first.id());
    tab.dispatch(DEAL);
    expect(tab.keptId()).toBeNull();
  });

  test('a link that is only looked at does not become the game of its level', async () => {
    const tab = await openTab(memoryStorage());
    const played = begin(tab, 1);
    tab.openGame(link(2));
    tab.switchLevel(1);
    tab.switchLevel(4);
    expect([tab.id(), tab.list().length]).toEqual([played, 1]);
  });

  test('any number of links are each resumed, and none is counted as lost', async () => {
    const storage = memoryStorage();
    const deals = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    for (const deal of deals)
      (await openTab(storage, { defaultGame: link(deal) })).play(DEAL, UNDO);
    const tabs = [];
    for (const deal of deals) tabs.push(await openTab(storage, { defaultGame: link(deal) }));
    expect(tabs.map((tab) => tab.view().moves)).toEqual(deals.map(() => 2));
    expect(tabs[0]!.records(4)).toMatchObject({ played: 9, losses: 0 });
  });

  test('a restarted game is still under way, and another level gives up nothing', async () => {
    const tab = await openTab(memoryStorage());
    expect(tab.onTable().isUnderWay).toBe(false);
    tab.dispatch(DEAL);
    tab.restart();
    expect(tab.onTable().isUnderWay).toBe(true);
    tab.newGame({ suits: 2 });
    expect(tab.told()).not.toContain('give-up');
  });

  test('a hint on a deal that is only looked at does not make it the game of its level', async () => {
    const tab = await openTab(memoryStorage());
    tab.dispatch(DEAL);
    const played = tab.id();
    tab.newGame({ suits: 1, deal: 4242 });
    await tab.hint();
    tab.switchLevel(2);
    tab.switchLevel(1);
    expect(tab.id()).toBe(played);
  });

  test('anyDeal draws from all deals', async () => {
    const tab = await openTab(memoryStorage());
    tab.changeSettings({ anyDeal: true });
    const random = vi.spyOn(Math, 'random').mockReturnValueOnce(1 - Number.EPSILON);
    tab.newGame({ suits: 1 });
    random.mockRestore();
    expect(tab.view().deal).toBe(2_147_483_647);
  });
});

describe('what a game is for stays with it', () => {
  const THEIR_WIN = formatLink(LINE.reduce(reduce, WINNABLE)).value;
  const target = (tab: Tab) => [tab.view().deal, tab.onTable().challenge?.score];

  test('a friend’s challenge, through Play again, a restart, a reload and a backup', async () => {
    const storage = memoryStorage();
    const tab = await openTab(storage);
    tab.openLink(THEIR_WIN);
    await settle();
    tab.play(DEAL);
    const givenUp = tab.id();
    tab.newGame();
    tab.retryGame(givenUp);
    expect(target(tab)).toEqual([29, 1199]);
    tab.play(DEAL);
    tab.restart();
    expect(target(await openTab(storage))).toEqual([29, 1199]);
    const elsewhere = await openTab(undefined, { storageKey: null });
    await elsewhere.importBackup(await tab.exportBackup());
    expect(target(elsewhere)).toEqual([29, 1199]);
  });

  test.each([[[]], [[DEAL]]])(
    'one with no move, through a change of level, after %j',
    async (own) => {
      const tab = await openTab(memoryStorage());
      tab.play(...own);
      tab.openLink(THEIR_WIN);
      await settle();
      tab.switchLevel(2);
      tab.switchLevel(1);
      expect([target(tab), tab.list().length]).toEqual([[29, 1199], own.length]);
    },
  );

  test('practice, through a restart, Play again, and a reload on its deal’s address', async () => {
    const storage = memoryStorage();
    const tab = await openTab(storage, { defaultGame: WINNABLE });
    tab.openLink(THEIR_WIN);
    await settle();
    tab.play(...LINE.slice(0, 70));
    const from = gameAt(tab.game(), 59);
    tab.practise(from);
    tab.play(UNDO, UNDO);
    tab.restart();
    expect(tab.game()).toEqual(from);

    const again = await openTab(storage, { defaultGame: WINNABLE });
    again.openLink(THEIR_WIN);
    await settle();
    expect([again.game(), again.id(), again.panel()]).toEqual([from, tab.id(), undefined]);
    again.play(...LINE.slice(59));
    again.restart();
    expect([again.game(), again.onTable().purpose.type]).toEqual([from, 'practice']);
  });
});

describe('the list', () => {
  test('shows the progress of the game on the table, and of those left', async () => {
    const tab = await openTab(memoryStorage());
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
    const first = await openTab(storage);
    win(first);
    const tab = await openTab(storage);
    expect(tab.library().game(first.id())).toEqual(first.game());
    tab.retryGame(first.id());
    expect(tab.game()).toEqual(WINNABLE);
    expect(tab.id()).not.toBe(first.id());
  });

  test('removing a game erases its moves, keeps its result, and loses it if unfinished', async () => {
    const storage = memoryStorage();
    const tab = await openTab(storage);
    win(tab);
    const ids = [tab.id(), begin(tab, 1), begin(tab, 2)];
    ids.forEach(tab.removeGame);
    await tab.flush();
    const again = await openTab(storage);
    expect([again.list(), again.view().moves]).toEqual([[], 0]);
    expect(again.session.library.games.size).toBe(0);
    expect([again.records(1).wins, again.records(4).losses]).toEqual([1, 2]);
  });

  test('keeps the last 100 finished games, and the results of all', async () => {
    const storage = memoryStorage();
    const tab = await openTab(storage);
    const waiting = begin(tab, 1);
    for (let games = 0; games < 130; games++) {
      lose(tab);
      await tab.flush();
    }
    const again = await openTab(storage);
    expect(again.list()).toHaveLength(101);
    expect(again.list().at(-1)!.id).toBe(waiting);
    expect(again.session.library.games.size).toBe(101);
    expect(again.records()).toMatchObject({ played: 130, losses: 130 });
  });

  test('at the limit a game waits for an answer, and nothing is given up', async () => {
    const storage = memoryStorage();
    const tab = await openTab(storage);
    for (let deal = 1; deal <= MAX_UNFINISHED; deal++) begin(tab, deal);
    const asked = ({ view, panel }: Tab) => [view().deal, panel() === 'game-limit'];
    tab.openGame(link(500));
    expect([...asked(tab), tab.getState().isClockRunning]).toEqual([100, true, false]);
    tab.setPanels([]);
    expect(asked(tab)).toEqual([100, false]);
    tab.openGame(link(3));
    expect(asked(tab)).toEqual([3, false]);

    const linked = await openTab(storage, { defaultGame: link(500) });
    expect(asked(linked)).toEqual([3, true]);
    expect(linked.records(4).losses).toBe(0);
    linked.removeGame(linked.list().at(-1)!.id);
    expect(asked(linked)).toEqual([500, false]);
  });
});

describe('events', () => {
  test('a win comes once, after its action, with a save that replays', async () => {
    const storage = memoryStorage();
    const tab = await openTab(storage, { defaultGame: nearlyWon() });
    expect(tab.play(LAST_MOVE, UNDO)).toEqual([null, 'game-won']);
    tab.close();
    tab.session.open(window);
    expect(tab.told()).toEqual(['start', 'action', 'win']);
    const [result] = tab.wins();
    expect(result).toMatchObject({ suits: 1, deal: null, score: 1299, moves: 1, helped: false });
    expect(loadGame(result!.save)).toEqual({ ok: true, value: tab.game() });

    const again = await openTab(storage);
    expect([status(again.game()), again.told()]).toEqual(['playing', ['start']]);
    expect(again.records()).toMatchObject({ played: 0, wins: 0 });
  });

  test('a game handed in already won is shown, and is no win', async () => {
    const storage = memoryStorage();
    const tab = await openTab(storage, { defaultGame: reduce(nearlyWon(), LAST_MOVE) });
    expect([status(tab.game()), tab.told()]).toEqual(['won', ['start']]);
    expect(status((await openTab(storage)).game())).toBe('playing');
  });

  test('a listener that starts a game from an action still hears of the win, in order', async () => {
    const tab = await openTab(memoryStorage(), { defaultGame: nearlyWon() });
    tab.listen(({ type }) => type === 'action' && tab.newGame());
    tab.dispatch(LAST_MOVE);
    expect(tab.told()).toEqual(['start', 'action', 'win', 'start']);
    expect(tab.view().moves).toBe(0);
  });

  test('each change of game is told', async () => {
    const tab = await openTab(memoryStorage());
    tab.dispatch(DEAL);
    tab.switchLevel(2);
    tab.switchLevel(1);
    tab.restart();
    tab.newGame();
    expect(tab.told().join(' ')).toBe('start action start resume start give-up start');
  });
});

describe('settings', () => {
  test('two tabs change different settings, and both are kept', async () => {
    const storage = memoryStorage();
    const [a, b] = [await openTab(storage), await openTab(storage)];
    a.changeSettings({ theme: 'dark' });
    b.changeSettings({ speed: 'fast' });
    expect((await openTab(storage)).getState().settings).toMatchObject({
      theme: 'dark',
      speed: 'fast',
    });
  });

  test('the `settings` key is there from the first visit, and holds what the player has chosen', async () => {
    const tab = await openTab(undefined, { defaultSettings: { sound: true } });
    const stored = () => JSON.parse(localStorage.getItem('k:settings')!);
    expect(stored()).toEqual({ version: 1 });
    tab.changeSettings({ largePrint: true });
    await tab.flush();
    expect(stored()).toEqual({ version: 1, largePrint: true });
  });

  test('a default holds until the player chooses, even if they choose the built-in value', async () => {
    const storage = memoryStorage();
    const options = { defaultSettings: { sound: true, table: 'blue' } };
    (await openTab(storage, options)).changeSettings({ sound: false });
    const { settings } = (await openTab(storage, options)).getState();
    expect(settings).toMatchObject({ sound: false, table: 'blue' });
    expect((await openTab(storage)).getState().settings.table).toBe('green');
  });

  test('a bad setting does not cost the good ones', async () => {
    const text = '{"version":1,"theme":"pink","sound":true,"clock":0,"__proto__":{"x":true}}';
    const { settings } = (await openTab(memoryStorage({ 'k:settings': text }))).getState();
    expect(settings).toMatchObject({ theme: 'auto', sound: true, clock: true });
    expect('x' in settings).toBe(false);
  });
});

test.each([
  ['Mozilla/5.0 AppleWebKit/537.36 Chrome/156.0', 1],
  ['Mozilla/5.0 Gecko/20100101 Firefox/140.0', 0],
])('%s is asked to keep storage %i times, after the first move', async (userAgent, times) => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal('navigator', { userAgent, storage: { persist } });
  const tab = await openTab(undefined, { storageKey: userAgent });
  expect(persist).not.toHaveBeenCalled();
  tab.play(DEAL, UNDO);
  (await openTab(memoryStorage())).dispatch(DEAL);
  vi.unstubAllGlobals();
  expect(persist).toHaveBeenCalledTimes(times);
});
