import { loadGame, newGame, reduce, stepsOf, type Game } from '@spider-solitaire/core';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { longSave } from '../../../spider-core/test/text/long-save';
import { LoadError, search } from '../../src/engine/engine';
import type { Answers, Job } from '../../src/engine/jobs';
import { DEAL, memoryStorage, openTab, pass, position, type Tab } from './tabs';
import { LINE } from './winning-line';

// Each test says what the search finds, so that none depends on how fast the machine is.
vi.mock('../../src/engine/engine', { spy: true });
function searchFinds(find: (job: Job) => Answers[keyof Answers]) {
  vi.mocked(search).mockImplementation(async (job) => find(job) as never);
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.mocked(search).mockReset();
});

async function ask(tab: Tab, question: string) {
  void tab[question]();
  await pass(0);
  return tab.getState().advice;
}

/** A search that finds the win only if it is given all the time that it needs. */
function slowSearch({ kind, game, budget }: Job) {
  if (kind === 'rewind') return { winnable: 2, lost: 4, actions: LINE.slice(2) };
  const actions = LINE.slice(stepsOf(game).length);
  return budget.maxMs === Infinity
    ? ({ verdict: 'winnable', actions } as const)
    : ({ verdict: 'unknown' } as const);
}

const provedDeal = () => newGame({ suits: 1, deal: 29 });
const open = async (game: Game = reduce(provedDeal(), LINE[0]!), storage = memoryStorage()) =>
  await openTab(storage, { defaultGame: game });

describe('no answer, no mark', () => {
  test.each([
    ['canWin', { verdict: 'unknown' }],
    ['showSolution', { verdict: 'unknown' }],
    ['rewind', { undos: null }],
  ] as const)('%s that finds nothing', async (question, advice) => {
    searchFinds(({ kind, known }) => (kind === 'rewind' ? known! : { verdict: 'unknown' }));
    const tab = await open(reduce(newGame({ suits: 1, deal: 5001 }), DEAL));
    expect(await ask(tab, question)).toMatchObject(advice);
    expect([tab.getState().helped, tab.told().includes('help')]).toEqual([false, false]);
  });

  test('a search that is cancelled', async () => {
    const tab = await open();
    searchFinds(() => (tab.dismissAdvice(), { verdict: 'unwinnable' }));
    expect([await ask(tab, 'canWin'), tab.getState().helped]).toEqual([null, false]);
  });

  test.each([
    ['load', new LoadError()],
    ['search', new Error()],
  ])('one that fails names the cause: %s', async (cause, error) => {
    vi.mocked(search).mockRejectedValue(error);
    const tab = await open();
    expect(await ask(tab, 'showSolution')).toMatchObject({ type: 'failed', cause });
    expect(tab.getState().helped).toBe(false);
  });

  test.each(['winnable', 'unwinnable'] as const)('but %s is an answer', async (verdict) => {
    searchFinds(() => ({ verdict, actions: [] }));
    const tab = await open();
    expect(await ask(tab, 'canWin')).toEqual({ type: 'verdict', verdict });
    expect([tab.getState().helped, tab.told().at(-1)]).toEqual([true, 'help']);
  });
});

test('`canWin` resolves to the verdict, and to null if the position changes first', async () => {
  const tab = await open();
  searchFinds(() => (tab.dispatch(DEAL), { verdict: 'unwinnable' }));
  expect([await tab.canWin(), tab.getState().helped]).toEqual([null, false]);
  searchFinds(() => ({ verdict: 'unwinnable' }));
  expect([await tab.canWin(), tab.getState().helped]).toEqual(['unwinnable', true]);
  vi.mocked(search).mockRejectedValue(new Error());
  expect(await (await open()).canWin()).toBe('unknown');
});

test('a pause holds a playback, which goes on afterwards', async () => {
  searchFinds(slowSearch);
  const tab = await open(provedDeal());
  await ask(tab, 'showSolution');
  await pass(2500);
  tab.session.setConditions({ isPaused: true });
  await pass(60_000);
  expect(tab.view().moves).toBe(2);
  tab.session.setConditions({ isPaused: false });
  await pass(1300);
  expect(tab.view().moves).toBe(3);
});

describe('answers agree', () => {
  beforeEach(() => searchFinds(slowSearch));

  test('a proved deal is said to be winnable with no search, and one past them is not', async () => {
    const [proved, other] = await Promise.all(
      [210, 5001].map((deal) => open(newGame({ suits: 4, deal }))),
    );
    expect(await ask(proved!, 'canWin')).toMatchObject({ verdict: 'winnable' });
    expect(search).not.toHaveBeenCalled();
    expect(await ask(other!, 'canWin')).toMatchObject({ verdict: 'unknown' });
  });

  test('a proved deal is shown its win, however long the search takes', async () => {
    const tab = await open(provedDeal());
    expect(await ask(tab, 'showSolution')).toMatchObject({ type: 'playback', plan: LINE });
    await pass(300_000);
    expect(tab.wins()).toMatchObject([{ helped: true }]);
  });

  test('so is the position that a rewind has called winnable', async () => {
    const tab = await open();
    tab.play(LINE[1]!, DEAL);
    expect(await ask(tab, 'rewind')).toEqual({ type: 'rewound', undos: 1 });
    expect(await ask(tab, 'canWin')).toMatchObject({ verdict: 'winnable' });
    expect(await ask(tab, 'showSolution')).toMatchObject({ plan: LINE.slice(2) });
  });

  test('a solution that was stopped goes on from there, with no second search', async () => {
    const tab = await open(provedDeal());
    await ask(tab, 'showSolution');
    for (let step = 0; step < 3; step++) tab.controlPlayback('step');
    tab.dismissAdvice();
    expect(await ask(tab, 'showSolution')).toMatchObject({ plan: LINE.slice(3) });
    expect(search).toHaveBeenCalledTimes(1);
  });

  test('nor does any question about that position search, or undo a move', async () => {
    const tab = await open(provedDeal());
    await ask(tab, 'showSolution');
    for (let step = 0; step < 12; step++) tab.controlPlayback('step');
    expect(await ask(tab, 'canWin')).toMatchObject({ verdict: 'winnable' });
    expect(await ask(tab, 'rewind')).toEqual({ type: 'rewound', undos: 0 });
    expect([tab.view().moves, vi.mocked(search).mock.calls.length]).toEqual([12, 1]);
  });

  test('a no holds for every position that follows, and a rewind starts from it', async () => {
    const tab = await open();
    searchFinds(() => ({ verdict: 'unwinnable' }));
    await ask(tab, 'canWin');
    tab.play(DEAL);
    expect(await ask(tab, 'showSolution')).toMatchObject({ verdict: 'unwinnable' });
    expect(await ask(tab, 'rewind')).toEqual({ type: 'rewound', undos: 2 });
    expect(search).toHaveBeenCalledTimes(1);
  });
});

test('a rewind over 10,000 steps is one action and one save', async () => {
  const long = loadGame(longSave(10_000));
  if (!long.ok) throw new Error(long.error.message);
  searchFinds(() => ({ winnable: 3, lost: 10_002 }));
  const storage = memoryStorage();
  const tab = await open(long.value, storage);
  tab.dispatch(DEAL);
  await pass(0);
  storage.writes.length = tab.events.length = 0;
  await ask(tab, 'rewind');
  expect(tab.events).toMatchObject([{ type: 'help' }, { type: 'action', count: 9998 }]);
  expect(storage.writes).toHaveLength(1);
  expect(stepsOf((await openTab(storage)).game())).toHaveLength(3);
});

test('a playback stops when a listener starts another game', async () => {
  searchFinds(slowSearch);
  const tab = await open(provedDeal());
  tab.listen(({ type }) => type === 'action' && tab.newGame());
  await ask(tab, 'showSolution');
  await pass(10_000);
  expect([tab.view().moves, tab.getState().advice]).toEqual([0, null]);
});

test('a finish is offered once no card is hidden, and leaves no mark', async () => {
  const game = position('1: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S\n2: AS\n3: 2S\ndone: S S S S S S S');
  const tab = await openTab(memoryStorage(), { defaultGame: game, features: { solver: true } });
  await vi.waitFor(() => expect(tab.getState().canFinish).toBe(true));
  await ask(tab, 'finish');
  await pass(1000);
  expect(tab.wins()).toMatchObject([{ helped: false }]);
});
