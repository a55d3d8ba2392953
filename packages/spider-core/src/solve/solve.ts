import type { Move } from '../rules/action';
import type { Game } from '../rules/game';
import { isWon } from '../rules/table';
import { fullLayout } from '../search/board';
import { stepOf } from '../search/codes';
import { shorten } from '../search/shorten';
import { runToEnd, type Task } from '../search/task';
import { Meter, type Budget } from './budget';
import { decide } from './decide';
import { TUNED } from './tuned';

export type { Budget };

export type Solution =
  /** The actions replay through `reduce` to a win. */
  | { verdict: 'winnable'; actions: (Move | { type: 'deal' })[] }
  /** Every position that can be reached was looked at. */
  | { verdict: 'unwinnable' }
  | { verdict: 'unknown' };

export function* solveWithin(game: Game, meter: Meter): Task<Solution> {
  if (isWon(game.table)) return { verdict: 'winnable', actions: [] };
  const layout = fullLayout(game.table);
  const decision = (yield* meter.run(decide(layout, TUNED))) ?? 'unknown';
  if (typeof decision === 'string') return { verdict: decision };
  return { verdict: 'winnable', actions: (yield* shorten(layout, decision)).map(stepOf) };
}

/** `solve` in slices. Time between the slices counts towards `maxMs`. */
export function solveTask(game: Game, budget?: Budget): Task<Solution> {
  return solveWithin(game, new Meter(budget));
}

/** Whether the game can still be won, seeing every card. Throws for a budget that is not one. */
export function solve(game: Game, budget?: Budget): Solution {
  return runToEnd(solveTask(game, budget));
}
