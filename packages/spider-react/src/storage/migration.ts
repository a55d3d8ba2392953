// Release 1.0 kept its games in eight slots. They are copied, and never changed or removed, so the
// copying can stop anywhere and run again, and a tab that still runs that release can play on.
import { linesOf, placeFor } from './adopt';
import { gamesInSlots, slotFingerprints, type Library } from './library';
import { startOf } from './saved-game';

/** Copies the games of the slots that have changed since they were last copied. */
export async function bringInOldGames(library: Library): Promise<void> {
  const { store, list, current } = library;
  const fingerprints = slotFingerprints(library);
  const before = current.value?.slots;
  const changed = library.slots.filter((_, index) => fingerprints[index] !== before?.[index]);
  const games = gamesInSlots(store, changed);

  await store.load([list]);
  const lines = games.flatMap(({ id }) => linesOf(library, id)).map(library.game);
  await store.load(lines);
  if ([list, ...lines].some(({ text }) => text === undefined)) throw new Error('The store is down');

  // A first copying that was cut short has set the bookmarks already.
  const isBookmarked = !before && !!current.value?.table;
  for (const saved of games) {
    const placed = saved.revision > 0 ? placeFor(library, saved) : undefined;
    // A game that is here already may still be missing from the list, if the copying was cut short.
    const known = placed ?? library.game(saved.id).value;
    if (known) library.put(known);
    if (placed && !isBookmarked) library.bookmark(placed);
    if (saved.helped) store.change(list, { games: [], helped: [startOf(saved.game)] });
  }
  store.sync();
  await store.idle();
  // The slots count as copied only once their games are stored.
  if (store.status() !== 'failed') store.change(current, { slots: fingerprints });
}
