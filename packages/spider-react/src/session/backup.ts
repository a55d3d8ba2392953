// Backups as text. The page turns a file into text and back.
import {
  MAX_DEVICES,
  readBackup,
  refuse,
  writeBackup,
  type BackupResult,
} from '../storage/backup-file';
import { cellsToCompare, mergeBackup, type Merged } from '../storage/backup-merge';
import { allDaily } from '../storage/daily-results';
import type { Library } from '../storage/library';
import { allResults, recordCells } from '../storage/records';
import type { Cell } from '../storage/store';
import type { Session } from './types';

export {
  MAX_BACKUP_BYTES,
  MAX_DEVICES,
  type BackupErrorCode,
  type BackupResult,
} from '../storage/backup-file';

export interface Exported {
  text: string;
  /** False if the store could not be read, so that games or records may be missing. */
  isComplete: boolean;
}

export interface Imported extends Merged {
  /** The language that the backup was made in. */
  locale?: string;
  /** False while it is only in memory, because storage is full or down. Saving is tried again. */
  isStored: boolean;
}

/** Resolves to whether all of them could be read. */
async function read({ store }: Library, cells: Cell<unknown>[]): Promise<boolean> {
  void store.load(cells);
  await store.idle();
  return cells.every((cell) => !cell.hasFailed || cell.text !== undefined);
}

/** The listed games, the records, the settings and the language, as the text of one JSON file. */
export async function exportBackup(session: Session, locale?: string): Promise<Exported> {
  await session.flush();
  const library = session.getLibrary();
  const hasRecords = await read(library, recordCells(library));
  const games = library.entries().flatMap(({ id, removed }) => (removed ? [] : library.game(id)));
  const hasGames = await read(library, games);
  const text = writeBackup({
    locale,
    settings: library.chosenSettings(),
    records: allResults(library),
    daily: allDaily(library),
    helped: library.list.value?.helped ?? [],
    games: games.flatMap(({ value }) => value ?? []),
  });
  return { text, isComplete: hasRecords && hasGames };
}

/** Adds a backup to what is stored. A refused one changes nothing. Never rejects. */
export async function importBackup(
  session: Session,
  text: string,
): Promise<BackupResult<Imported>> {
  const backup = readBackup(text);
  if (!backup.ok) return backup;
  await session.flush();
  const library = session.getLibrary();
  // Without the stored games to compare with, an import could replace one.
  const isReadable =
    (await read(library, recordCells(library))) &&
    (await read(library, cellsToCompare(library, backup.value)));
  if (!isReadable) return refuse('store-down', 'The stored games cannot be read just now');

  const ledgers = [...backup.value.records.ledgers, ...allResults(library).ledgers];
  // One more for this device, so that a full store can still read its own backups.
  if (new Set(ledgers.map(({ device }) => device)).size > MAX_DEVICES + 1) {
    return refuse('too-many-devices', `Records can come from at most ${MAX_DEVICES} other devices`);
  }
  const merged = mergeBackup(library, backup.value);
  const isStored = await session.flush();
  return { ok: true, value: { ...merged, locale: backup.value.locale, isStored } };
}
