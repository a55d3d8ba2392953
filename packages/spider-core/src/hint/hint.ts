import type { Game } from '../rules/game';
import { whyNot } from '../rules/refusal';
import { isWon } from '../rules/table';
import { stepOf } from '../search/codes';
import { runToEnd, type Task } from '../search/task';
import { explain } from './explain';
import { planAt } from './plans';
import { trailOf } from './trail';
import type { Hint } from './types';

/**
 * A search begun afresh at every move could change its mind and go round in circles. So the hint
 * goes on with the oldest plan that the player's moves still follow. That plan stays the oldest
 * while it is followed, never repeats a position, and ends in something that cannot be reversed.
 */
export function* hintTask(game: Game): Task<Hint> {
  if (isWon(game.table)) return { action: null, reason: 'won', steps: 0 };
  for (const footprint of trailOf(game)) {
    const { since } = footprint;
    const plan = yield* planAt(footprint);
    // Whatever follows a dead end is one too.
    if (plan === 'dead-end') return { action: null, reason: plan, steps: 0 };
    if (plan === 'nothing-found' || since.some((step, index) => step !== plan[index])) continue;
    const advice = explain(game.table, plan.map(stepOf), since.length);
    // A game whose history is full takes no further step.
    if (!whyNot(game, advice.action!)) return advice;
    break;
  }
  return { action: null, reason: 'nothing-found', steps: 0 };
}

/** The next step of the best plan that can be made from what the player sees. */
export function hint(game: Game): Hint {
  return runToEnd(hintTask(game));
}
