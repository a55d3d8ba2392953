// Adds a backup to what is stored. Nothing here replaces a game, lowers a record or ends a streak.
import { LEVELS } from '@spider-solitaire/core/internal';
import { linesOf, placeFor } from './adopt';
import type { Backup } from './backup-file';
import { allDaily, dailyCell, dailyFormat, mergeDaily } from './daily-results';
import { isUnfinished, KEPT_FINISHED, MAX_UNFINISHED } from './game-list';
import type { Library } from './library';
import { allResults, countedResults, resultsCell, summarise } from './records';
import { mergeResults, resultsFormat, type Results } from './results';
import { outcomeOf, recordId, type SavedGame } from './saved-game';
import type { Cell } from './store';

export interface Merged {
  /** False when the file held nothing that was not here already. */
  changed: boolean;
  /** Unfinished games brought in. */
  games: number;
  /** Unfinished games left out, because the list is at its limit. */
  gamesWithoutRoom: number;
}

/** The games here that the backup's games may be copies of. Read them before `mergeBackup`. */
export function cellsToCompare(library: Library, { games }: Backup): Cell<unknown>[] {
  return games
    .flatMap(({ id }) => linesOf(library, id))
    .filter((id) => library.entry(id))
    .map(library.game);
}

/** The backup's streaks. One goes on here only if its last game is later than the last one here. */
function carriedStreaks(here: Results, theirs: Results): Results['streaks'] {
  return LEVELS.flatMap((suits) => {
    const [mine, other] = [summarise(here, suits), summarise(theirs, suits)];
    const isLater = (other.recent.at(-1)?.at ?? 0) > (mine.recent.at(-1)?.at ?? 0);
    const current = isLater && other.currentStreak > mine.currentStreak ? other.currentStreak : 0;
    if (!current && other.longestStreak <= mine.longestStreak) return [];
    const after = countedResults(here, suits).filter(({ imported }) => !imported).length;
    return { suits, after, current, longest: other.longestStreak };
  });
}

function mergeRecords(library: Library, theirs: Results): boolean {
  const here = allResults(library);
  const change = {
    results: theirs.results.map((result) => ({ ...result, imported: true })),
    streaks: carriedStreaks(here, theirs),
    ledgers: theirs.ledgers,
  };
  const merged = mergeResults(here, change);
  if (resultsFormat.write(merged) === resultsFormat.write(here)) return false;
  // This device's latest results may be in the list alone, and go first to stay its own.
  library.store.change(resultsCell(library), { ...change, results: merged.results });
  return true;
}

function mergeCalendar(library: Library, theirs: Backup['daily']): boolean {
  const here = allDaily(library);
  const merged = mergeDaily(here, theirs);
  if (dailyFormat.write(merged) === dailyFormat.write(here)) return false;
  library.store.change(dailyCell(library), merged);
  return true;
}

/** Tells whether these records hold a game's end. */
function endedTest(records: Results): (saved: SavedGame) => boolean {
  const entries = records.ledgers.flatMap((ledger) => ledger.entries);
  const ended = [...records.results, ...entries].filter(({ outcome }) => outcome !== 'unfinished');
  const ids = new Set(ended.map(({ id }) => id));
  return ({ id }) => ids.has(recordId(id));
}

export function mergeBackup(library: Library, backup: Backup): Merged {
  const { store, list } = library;
  const hasEndedHere = endedTest(allResults(library));
  const merged = { changed: mergeRecords(library, backup.records), games: 0, gamesWithoutRoom: 0 };
  if (mergeCalendar(library, backup.daily)) merged.changed = true;

  const chosen = library.chosenSettings();
  // What the player has chosen on this device stays.
  const settings = Object.entries(backup.settings).filter(([name]) => !(name in chosen));
  if (settings.length > 0) library.changeSettings(Object.fromEntries(settings));
  const known = new Set(list.value?.helped);
  const helped = backup.helped.filter((start) => !known.has(start));
  if (helped.length > 0) store.change(list, { games: [], helped });
  merged.changed ||= settings.length + helped.length > 0;

  const listed = library.entries().filter(({ removed }) => !removed);
  const unfinished = listed.filter(isUnfinished).length;
  const room = {
    unfinished: MAX_UNFINISHED - unfinished,
    finished: KEPT_FINISHED - (listed.length - unfinished),
  };
  const taken: SavedGame[] = [];
  // The latest games get what room there is.
  for (const saved of [...backup.games].reverse()) {
    const isListed = listed.some(({ id }) => recordId(id) === recordId(saved.id));
    const isGone = !isListed && (hasEndedHere(saved) || !!library.entry(saved.id));
    const placed = saved.revision > 0 && !isGone ? placeFor(library, saved) : undefined;
    if (!placed) continue;
    const kind = outcomeOf(placed) === 'unfinished' ? 'unfinished' : 'finished';
    const hasRoom = !!library.entry(placed.id) || room[kind]-- > 0;
    if (hasRoom) taken.unshift(placed);
    if (kind === 'unfinished') merged[hasRoom ? 'games' : 'gamesWithoutRoom']++;
  }
  taken.forEach(library.put);
  return { ...merged, changed: merged.changed || taken.length > 0 };
}
