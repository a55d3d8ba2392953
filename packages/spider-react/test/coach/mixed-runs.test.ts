import { reduce, score, stepsOf, view } from '@spider-solitaire/core';
import { expect, test } from 'vitest';
import { MIXED_RUNS, routeFor } from '../../src/board/mixed-runs';
import { memoryStorage, openTab } from '../session/tabs';
import { MIXED_RUN, move } from './positions';

const CARRY = move(0, 1, 3);
const RUN = { from: 0, count: 3 };
const ENGLISH = { locale: 'en', overrides: {} };
/** The Aces and the Queen take the empty columns, and turn up the 7♥, the 10♥ and the J♥. */
const CRAMPED = [move(4, 7), move(5, 8), move(6, 9)].reduce(reduce, MIXED_RUN);

test('it is off at first', async () => {
  expect((await openTab(memoryStorage())).getState().settings.mixedRuns).toBe(false);
});

test('a descending run can be picked up, and a tap prefers a card to an empty column', () => {
  expect(MIXED_RUNS.movableCount(MIXED_RUN, 0)).toBe(3);
  expect(MIXED_RUNS.bestMove(MIXED_RUN, RUN)).toEqual(CARRY);
  expect(MIXED_RUNS.movesOf(MIXED_RUN, 0, 3).map(({ to }) => to)).toEqual([1, 7, 8, 9]);
});

test('a refusal tells the wrong rank from too few places', () => {
  expect(MIXED_RUNS.whyNot(MIXED_RUN, CARRY)).toBeNull();
  expect(MIXED_RUNS.whyNot(MIXED_RUN, move(0, 2, 3))!(ENGLISH)).toMatch(/only go on a 10/);
  expect(MIXED_RUNS.whyNot(CRAMPED, CARRY)!(ENGLISH)).toMatch(/not enough free places/);
  expect(MIXED_RUNS.bestMove(CRAMPED, RUN)).toBeNull();
});

test('the whole route is played at once, each move costs its point, and none is help', async () => {
  const tab = await openTab(memoryStorage(), { defaultGame: MIXED_RUN });
  tab.playSteps(routeFor(MIXED_RUN, CARRY)!);
  expect(view(tab.game()).columns[1].flatMap(({ face }) => face ?? [])).toEqual([
    'TS',
    '9S',
    '8H',
    '7S',
  ]);
  expect(score(MIXED_RUN) - score(tab.game())).toBe(5);
  expect(tab.told()).toEqual(['start', ...Array(5).fill('action')]);
  expect(tab.list()).toMatchObject([{ unaided: true }]);
});

test('a route stops at a step that is refused', async () => {
  const tab = await openTab(memoryStorage(), { defaultGame: MIXED_RUN });
  tab.playSteps([move(0, 7), move(0, 2), move(0, 8)]);
  expect(stepsOf(tab.game())).toEqual([move(0, 7)]);
});

test('an ordinary move has no route', () => {
  expect(routeFor(MIXED_RUN, move(0, 7))).toBeNull();
});
