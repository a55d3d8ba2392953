import type { Game } from '../rules/game';
import { stepAt } from '../rules/history';
import { editableCopy, takeBackStep } from '../rules/steps';
import { stepCode } from '../search/codes';
import { sightOf, type Sight } from './sight';

/** How far back a plan that the player is still following can have begun. */
export const LONGEST_TRAIL = 120;

/** A recent position at which the plan now being followed may have been made. */
export interface Footprint {
  sight: Sight;
  /** The same for sights that are the same. */
  key: string;
  /** The player's moves from there to now. */
  since: number[];
  /** How many moves after the last turned card, finished run or deal it came. */
  age: number;
}

function keyOf({ suits, layout, unseen }: Sight): string {
  const columns = layout.columns.map(({ cards }) => String.fromCharCode(...cards));
  return [suits, layout.stock.length, unseen.join(''), ...columns].join('|');
}

/** The place in the history just after the last turned card, finished run or deal. */
function lastMilestone({ table, history, cursor }: Game): number {
  const event = (table.events.at(-1)?.step ?? -1) + 1;
  let place = cursor;
  while (place > event && stepAt(history, place - 1).type !== 'deal') place--;
  return place;
}

/**
 * The positions since the last milestone, oldest first and the current one last. A plan never
 * comes back to a position, so the trail also starts after the last loop that the player made.
 */
export function trailOf(game: Game): Footprint[] {
  const milestone = lastMilestone(game);
  const table = editableCopy(game.table);
  const trail: Footprint[] = [];
  let since: number[] = [];
  for (let place = game.cursor; ; place--) {
    const sight = sightOf(game.suits, table);
    const key = keyOf(sight);
    if (trail.some((later) => later.key === key)) return trail;
    trail.unshift({ sight, key, since, age: place - milestone });
    if (place === milestone || trail.length === LONGEST_TRAIL) return trail;
    const step = stepAt(game.history, place - 1);
    takeBackStep(table, step, place - 1);
    since = [stepCode(step), ...since];
  }
}
