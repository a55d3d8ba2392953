import { newGame, stepsOf, type Step } from '@spider-solitaire/core';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { search } from '../../src/engine/engine';
import { DEAL, memoryStorage, openTab, pass, UNDO, type Tab } from '../session/tabs';
import { LINE } from '../session/winning-line';
import { MIXED_RUN, move } from './positions';

// Each test says what the search finds, so that none depends on the hint's taste.
vi.mock('../../src/engine/engine', { spy: true });

const BEST = [move(6, 2)];
const SECOND = [move(0, 7), move(0, 8), move(0, 1)];
const THIRD = [move(4, 7)];

function searchFinds(others: Step[][], plan: Step[] = BEST, steps = plan.length) {
  const lesson = { hint: { action: plan[0], reason: 'turns-card', steps }, plan, played: 0 };
  const answers = {
    hint: lesson,
    'other-plans': others,
    solve: { verdict: 'winnable', actions: LINE },
  };
  vi.mocked(search).mockImplementation(async ({ kind }) => answers[kind]);
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.mocked(search).mockReset();
});

async function hinted(game = MIXED_RUN) {
  const tab = await openTab(memoryStorage(), { defaultGame: game });
  await tab.hint();
  return tab;
}

async function ask(tab: Tab, question: string) {
  void tab[question]();
  await pass(0);
  return tab.getState().advice;
}

describe('other ideas', () => {
  test('come in turn from one search, and then the best again', async () => {
    searchFinds([SECOND, THIRD]);
    const tab = await hinted();
    for (const [number, [action]] of [
      [2, SECOND],
      [3, THIRD],
      [1, BEST],
    ] as const) {
      expect(await ask(tab, 'nextHint')).toMatchObject({
        hint: { action },
        idea: { number, count: 3 },
      });
    }
    expect(search).toHaveBeenCalledTimes(2);
    expect(tab.told().filter((type) => type === 'hint')).toHaveLength(4);
  });

  test('with none close, the hint stays', async () => {
    searchFinds([]);
    const advice = await ask(await hinted(), 'nextHint');
    expect(advice).toMatchObject({ hint: { action: BEST[0] }, idea: { count: 1 } });
  });

  test('hints go on with the one that is followed, step by step', async () => {
    searchFinds([SECOND]);
    const tab = await hinted();
    await ask(tab, 'nextHint');
    for (const step of [1, 2]) {
      tab.play(SECOND[step - 1]);
      expect(await tab.hint()).toMatchObject({ action: SECOND[step] });
    }
    expect(tab.getState().advice).toMatchObject({
      hint: { reason: 'turns-card', steps: 1 },
      plan: SECOND,
      played: 2,
    });
  });

  test('but not once the player has left it', async () => {
    searchFinds([SECOND]);
    const tab = await hinted();
    await ask(tab, 'nextHint');
    tab.play(move(0, 9));
    expect(await tab.hint()).toMatchObject({ action: BEST[0] });
  });

  test('with no hint on show there is no plan to play, and the next hint is the first', async () => {
    searchFinds([SECOND]);
    const tab = await hinted();
    tab.play(THIRD[0]);
    expect([await ask(tab, 'playHint'), tab.view().moves]).toEqual([null, 1]);
    expect(await ask(tab, 'nextHint')).toMatchObject({ plan: BEST, idea: undefined });
  });
});

describe('a plan that is played', () => {
  test('is the idea on show, costs a point a move, and is no help from the solver', async () => {
    searchFinds([SECOND]);
    const tab = await hinted();
    await ask(tab, 'nextHint');
    await ask(tab, 'playHint');
    await pass(10_000);
    expect([stepsOf(tab.game()), tab.view().moves]).toEqual([SECOND, 3]);
    expect(tab.getState()).toMatchObject({ advice: null, helped: false });
    expect(tab.list()).toMatchObject([{ unaided: false }]);
  });

  test('is just the moves that the hint has counted', async () => {
    searchFinds([], SECOND, 2);
    const tab = await hinted();
    await ask(tab, 'playHint');
    await pass(10_000);
    expect([stepsOf(tab.game()), tab.getState().advice]).toEqual([SECOND.slice(0, 2), null]);
  });

  test('stops at the player’s own action', async () => {
    searchFinds([], SECOND);
    const tab = await hinted();
    await ask(tab, 'playHint');
    tab.play(UNDO);
    await pass(10_000);
    expect([stepsOf(tab.game()), tab.getState().advice]).toEqual([[], null]);
  });
});

describe('a solution', () => {
  async function shown(...before: Step[]) {
    searchFinds([]);
    const tab = await openTab(memoryStorage(), { defaultGame: newGame({ suits: 1, deal: 29 }) });
    tab.play(...before.flatMap((step) => [step, UNDO]));
    await ask(tab, 'showSolution');
    return tab;
  }

  test('has four speeds', async () => {
    const tab = await shown();
    const played: number[] = [];
    for (let round = 0; round < 5; round++) {
      const before = tab.view().moves;
      await pass(4800);
      played.push(tab.view().moves - before);
      tab.controlPlayback('speed');
    }
    expect(played).toEqual([4, 8, 16, 2, 4]);
  });

  test('steps back by an undo, waits there, and goes on to its win', async () => {
    const tab = await shown();
    for (const command of ['step', 'step', 'back'] as const) tab.controlPlayback(command);
    await pass(10_000);
    expect([stepsOf(tab.game()), tab.view().moves]).toEqual([LINE.slice(0, 1), 3]);
    tab.controlPlayback('resume');
    await pass(300_000);
    expect(tab.wins()).toMatchObject([{ moves: LINE.length + 2 }]);
  });

  test('does not step back past its own start', async () => {
    const tab = await shown(DEAL);
    tab.controlPlayback('back');
    expect(tab.getState().advice).toMatchObject({ canGoBack: false, played: 0 });
    expect(tab.view().moves).toBe(2);
  });
});
