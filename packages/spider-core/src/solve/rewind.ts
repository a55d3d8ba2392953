import type { Step } from '../rules/action';
import type { Game } from '../rules/game';
import { stepAt } from '../rules/history';
import { editableCopy, takeBackStep } from '../rules/steps';
import { fullLayout, type Layout } from '../search/board';
import { stepOf } from '../search/codes';
import { shorten } from '../search/shorten';
import type { Task } from '../search/task';
import { Meter, type Budget } from './budget';
import { decide } from './decide';
import { TUNED } from './tuned';

const FIRST_ALLOWANCE = 100_000;
const GROWTH = 4;
const UNDOS_PER_SLICE = 2000;

function* layoutAt({ table, history, cursor }: Game, place: number): Task<Layout> {
  const earlier = editableCopy(table);
  for (let index = cursor - 1; index >= place; index--) {
    takeBackStep(earlier, stepAt(history, index), index);
    if ((cursor - index) % UNDOS_PER_SLICE === 0) yield;
  }
  return fullLayout(earlier);
}

/** What is proved of a game's steps: the last that is winnable, or -1, and the first that is lost. */
export interface Bounds {
  winnable: number;
  lost: number;
}

export interface Rewind extends Bounds {
  /** A win from `winnable`, if the search has moved that bound. */
  actions?: Step[];
}

/**
 * Narrows the bounds as far as the budget allows. Every position before a winnable one is winnable,
 * and every one after a lost one is lost. So it bisects the history, again and again with more work
 * for each position, until the two meet.
 */
export function* rewindTask(game: Game, known: Bounds, budget?: Budget): Task<Rewind> {
  const meter = new Meter(budget);
  let { winnable, lost } = known;
  let win: number[] | undefined;

  let canImprove = true;
  for (let allowance = FIRST_ALLOWANCE; canImprove && !meter.isSpent(); allowance *= GROWTH) {
    canImprove = false;
    let doubtful = lost;
    while (winnable + 1 < doubtful && !meter.isSpent()) {
      // The current position goes first, since a yes there ends the matter.
      const place = doubtful > game.cursor ? game.cursor : (winnable + doubtful) >> 1;
      const decision = yield* meter.run(decide(yield* layoutAt(game, place), TUNED), allowance);
      if (Array.isArray(decision)) [winnable, win] = [place, decision];
      else doubtful = place;
      if (decision === 'unwinnable') lost = place;
      if (decision === null) canImprove = true;
    }
  }
  if (!win) return { winnable, lost };
  const steps = yield* shorten(yield* layoutAt(game, winnable), win);
  return { winnable, lost, actions: steps.map(stepOf) };
}
