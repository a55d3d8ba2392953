import { isProvedWinnable } from '../deals/winnable';
import type { Game } from '../rules/game';
import { stepAt } from '../rules/history';
import { editableCopy, takeBackStep } from '../rules/steps';
import { isWon } from '../rules/table';
import { fullLayout, type Layout } from '../search/board';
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

/**
 * How many undos reach the latest position that is proved winnable within the budget, or null.
 * Every position before a winnable one is winnable, and every one after a lost one is lost. So it
 * bisects the history, again and again with more work for each position, until the two meet.
 */
export function* rewindTask(game: Game, budget?: Budget): Task<{ undos: number } | null> {
  const meter = new Meter(budget);
  if (isWon(game.table)) return { undos: 0 };
  let winnable = game.deal !== null && isProvedWinnable(game.suits, game.deal) ? 0 : -1;
  let lost = game.cursor + 1;

  let canImprove = true;
  for (let allowance = FIRST_ALLOWANCE; canImprove && !meter.isSpent(); allowance *= GROWTH) {
    canImprove = false;
    let doubtful = lost;
    while (winnable + 1 < doubtful && !meter.isSpent()) {
      // The current position goes first, since a yes there ends the matter.
      const place = doubtful > game.cursor ? game.cursor : (winnable + doubtful) >> 1;
      const decision = yield* meter.run(decide(yield* layoutAt(game, place), TUNED), allowance);
      if (Array.isArray(decision)) winnable = place;
      else doubtful = place;
      if (decision === 'unwinnable') lost = place;
      if (decision === null) canImprove = true;
    }
  }
  return winnable < 0 ? null : { undos: game.cursor - winnable };
}
