// What follows the end of a game. This loads when a game first ends.
import { recordDaily } from '../storage/daily-results';
import { isUnfinished } from '../storage/game-list';
import type { Library } from '../storage/library';
import { bestsSetBy, recordEndedGames, type Best } from '../storage/records';
import { newSavedGame, writeSavedGame } from '../storage/saved-game';
import { chosenGrade, newDeal } from './choose-game';

/**
 * A player who leaves at the win comes back to a new deal, before the grades have loaded. So that
 * deal is picked now, or it would be one of the few starters every time.
 */
function dealAhead(library: Library, endedId: string): void {
  const { store, current } = library;
  const suits = library.entry(endedId)?.suits;
  if (!suits || !chosenGrade(library) || current.value?.[suits]?.id !== endedId) return;
  if (library.entries().some((entry) => isUnfinished(entry) && entry.suits === suits)) return;
  const game = newDeal(library, suits);
  const next = newSavedGame(game, library.wasHelped(game));
  store.change(current, { [suits]: { id: next.id, unplayed: writeSavedGame(next) } });
  store.sync();
}

/** Adds the games that have ended to the records and the calendar. Resolves to the bests that this one set. */
export async function afterGame(library: Library, id: string): Promise<Best[]> {
  dealAhead(library, id);
  await Promise.all([recordEndedGames(library), recordDaily(library)]);
  return bestsSetBy(library, id);
}
