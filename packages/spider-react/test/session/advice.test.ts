import { loadGame, newGame, reduce, stepsOf, type Game } from '@spider-solitaire/core';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { longSave } from '../../../spider-core/test/text/long-save';
import { LoadError, search } from '../../src/engine/engine';
import type { Answers, Job } from '../../src/engine/jobs';
import type { Question } from '../../src/session/types';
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

async function ask(tab: Tab, question: Question) {
  tab.ask(question);
  await pass(0);
  return tab.getState().advice;
}

/** A search that finds the win only if it is given all the time that it needs. */
function slowSearch({ kind, game, budget }: Job) {
  if (kind === 'rewind') return { undos: 1 };
  const actions = LINE.slice(stepsOf(game).length);
  return budget.maxMs === Infinity
    ? ({ verdict: 'winnable', actions } as const)
    : ({ verdict: 'unknown' } as const);
}

/** A new object each time, since a win once found is remembered for its game. */
const provedDeal = () => newGame({ suits: 1, deal: 29 });
const open = (game: Game = reduce(provedDeal(), LINE[0]!), storage = memoryStorage()) =>
  openTab(storage, { defaultGame: game });

describe('no answer, no mark', () => {
  test.each([
    ['can-win', { verdict: 'unknown' }],
    ['show', { verdict: 'unknown' }],
    ['take-back', null],
  ] as const)('%s that finds nothing', async (question, answer) => {
    searchFinds(() => answer);
    const tab = open();
    expect(await ask(tab, question)).toMatchObject(answer ?? { type: 'rewound', undos: null });
    expect([tab.getState().helped, tab.told().includes('help')]).toEqual([false, false]);
  });

  test('a search that is cancelled', async () => {
    const tab = open();
    searchFinds(() => (tab.dismissAdvice(), { verdict: 'unwinnable' }));
    expect([await ask(tab, 'can-win'), tab.getState().helped]).toEqual([null, false]);
  });

  test.each([
    ['load', new LoadError()],
    ['search', new Error()],
  ])('one that fails names the cause: %s', async (cause, error) => {
    vi.mocked(search).mockRejectedValue(error);
    const tab = open();
    expect(await ask(tab, 'show')).toEqual({ type: 'failed', cause, request: 'show' });
    expect(tab.getState().helped).toBe(false);
  });

  test.each(['winnable', 'unwinnable'] as const)('but %s is an answer', async (verdict) => {
    searchFinds(() => ({ verdict, actions: [] }));
    const tab = open();
    expect(await ask(tab, 'can-win')).toEqual({ type: 'verdict', verdict });
    expect([tab.getState().helped, tab.told().at(-1)]).toEqual([true, 'help']);
  });
});

describe('answers agree', () => {
  beforeEach(() => searchFinds(slowSearch));

  test('a proved deal is said to be winnable with no search, and one past them is not', async () => {
    const [proved, other] = [210, 5001].map((deal) => open(newGame({ suits: 4, deal })));
    expect(await ask(proved!, 'can-win')).toMatchObject({ verdict: 'winnable' });
    expect(search).not.toHaveBeenCalled();
    expect(await ask(other!, 'can-win')).toMatchObject({ verdict: 'unknown' });
  });

  test('a proved deal is shown its win, however long the search takes', async () => {
    const tab = open(provedDeal());
    expect(await ask(tab, 'show')).toMatchObject({ type: 'playback', stepsLeft: LINE.length });
    await pass(300_000);
    expect(tab.wins()).toMatchObject([{ helped: true }]);
  });

  test('so is the position that a rewind has called winnable', async () => {
    const tab = open();
    tab.play(LINE[1]!, DEAL);
    expect(await ask(tab, 'take-back')).toEqual({ type: 'rewound', undos: 1 });
    expect(await ask(tab, 'can-win')).toMatchObject({ verdict: 'winnable' });
    expect(await ask(tab, 'show')).toMatchObject({ stepsLeft: LINE.length - 2 });
  });

  test('a solution that was stopped goes on from there, with no second search', async () => {
    const tab = open(provedDeal());
    await ask(tab, 'show');
    for (let step = 0; step < 3; step++) tab.controlPlayback('step');
    tab.dismissAdvice();
    expect(await ask(tab, 'show')).toMatchObject({ stepsLeft: LINE.length - 3 });
    expect(search).toHaveBeenCalledTimes(1);
  });
});

test('a rewind over 10,000 steps is one action and one save', async () => {
  const long = loadGame(longSave(10_000));
  if (!long.ok) throw new Error(long.error.message);
  searchFinds(() => ({ undos: 9998 }));
  const storage = memoryStorage();
  const tab = open(long.value, storage);
  tab.dispatch(DEAL);
  storage.writes.length = tab.events.length = 0;
  await ask(tab, 'take-back');
  expect(tab.events).toMatchObject([{ type: 'help' }, { type: 'action', count: 9998 }]);
  // The mark of help is written first, to the list and the game.
  expect(storage.writes).toEqual(['k:games', ...Array(2).fill(`k:saved:${tab.id()}`)]);
  expect(stepsOf(openTab(storage).game())).toHaveLength(3);
});

test('a playback stops when a listener starts another game', async () => {
  searchFinds(slowSearch);
  const tab = open(provedDeal());
  tab.listen(({ type }) => type === 'action' && tab.newGame());
  await ask(tab, 'show');
  await pass(10_000);
  expect([tab.view().moves, tab.getState().advice]).toEqual([0, null]);
});

test('a finish is offered once no card is hidden, and leaves no mark', async () => {
  const game = position('1: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S\n2: AS\n3: 2S\ndone: S S S S S S S');
  const tab = openTab(memoryStorage(), { defaultGame: game, offersFinish: () => true });
  await vi.waitFor(() => expect(tab.getState().canFinish).toBe(true));
  await ask(tab, 'finish');
  await pass(1000);
  expect(tab.wins()).toMatchObject([{ helped: false }]);
});
