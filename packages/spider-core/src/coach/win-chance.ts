import type { SearchBudget } from '../hint/search-budget';
import { visibleStateOf } from '../hint/visible-state';
import type { Game } from '../rules/game';
import { runToEnd } from '../search/task';
import { outlookAt } from './outlook';

/** The calibration is fitted to this. It gives up no sooner than the hint does. */
export const CHANCE_BUDGET: SearchBudget = { positions: 12_000, judged: 200, lastResort: 100_000 };

/**
 * The chance, from 0 to 1, that following hints from here wins. It uses only what the player sees,
 * and is exactly 1 or 0 only when that proves a win or a dead end.
 */
export function winChance(game: Game): number {
  return runToEnd(outlookAt(visibleStateOf(game.suits, game.table), CHANCE_BUDGET)).chance;
}
