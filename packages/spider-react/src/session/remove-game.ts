// Taking a game off the list. Only the dialogs do, so none of it is in the first load.
import { view } from '@spider-solitaire/core';
import { isUnfinished } from '../storage/game-list';
import { hasOtherLine, type Library } from '../storage/library';
import { isUnderWay } from '../storage/saved-game';
import { newDeal } from './choose-game';
import type { Inside, Session } from './types';

/** Its key goes once the list is stored. */
function unlist(library: Library, id: string): void {
  const { store, list, current } = library;
  const entry = library.entry(id);
  if (!entry) return;
  const ranked = entry.ranked && !hasOtherLine(library, id);
  const loss = { outcome: 'lost', at: Date.now(), ranked } as const;
  const removed = { ...entry, ...(isUnfinished(entry) && loss), removed: true };
  store.change(list, { games: [removed], helped: [] });
  for (const place of ['table', entry.suits] as const) {
    if (current.value?.[place]?.id === id) store.change(current, { [place]: undefined });
  }
}

/** The host is told with the game itself, which may not have been read yet. */
async function tellOfRemoval(library: Library, id: string, inside: Inside): Promise<void> {
  const cell = library.game(id);
  const reading = library.store.load([cell]);
  if (reading) await reading;
  if (cell.value && isUnderWay(cell.value)) inside.emit({ type: 'give-up', game: cell.value.game });
  if (reading) inside.commit();
}

/** Takes a game off the list. An unfinished one is given up first, and so counts as lost. */
export function removeGame(session: Session, id: string): void {
  session.run((inside) => {
    const { table, record, start, commit } = inside;
    const library = session.getLibrary();
    const isOnTable = id === table.saved!.id;
    if (isOnTable) table.putAway();
    if (library.entry(id)?.outcome === 'unfinished') void tellOfRemoval(library, id, inside);
    unlist(library, id);
    record(id);
    if (isOnTable) start(newDeal(library, view(table.saved!.game).suits), true);
    else commit();
  });
}
