import type { Game } from '../rules/game';
import { stepAt } from '../rules/history';

/** The place in the history just after the last turned card, finished run or deal. */
export function lastMilestone(game: Game): number {
  const { table, history, cursor } = game;
  const event = (table.events.at(-1)?.step ?? -1) + 1;
  let place = cursor;
  while (place > event && stepAt(history, place - 1).type !== 'deal') place--;
  return place;
}
