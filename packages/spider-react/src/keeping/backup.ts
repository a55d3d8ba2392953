import { MAX_DEVICES, readBackup, refuse, writeBackup, type BackupResult } from './backup-file';
import { mergeGame, mergeRecords } from './backup-merge';
import { isUnfinished } from './play';
import { noRecords } from './records';
import { set } from './store';
import type { Keeper } from './types';

export { MAX_BACKUP_BYTES, type BackupErrorCode, type BackupResult } from './backup-file';

export interface Imported {
  /** False when the file held nothing that was not here already. */
  changed: boolean;
  /** Unfinished games brought in. */
  games: number;
  /** Unfinished games left out, because every place for them holds one. */
  gamesWithoutRoom: number;
}

/** The records, the settings and the unfinished games, as the text of one JSON file. */
export function exportBackup(keeper: Keeper): string {
  // Brings in the clock, and what other tabs have written.
  keeper.edit(() => {});
  const { records, settings, slots } = keeper.kept;
  return writeBackup({
    settings: settings.value ?? {},
    ledgers: records.value?.ledgers ?? [],
    games: slots.all.flatMap(({ value }) => value ?? []).filter(isUnfinished),
  });
}

/** Merges a backup file into what is kept. A refused file changes nothing. Never throws. */
export function importBackup(keeper: Keeper, bytes: Uint8Array): BackupResult<Imported> {
  const backup = readBackup(bytes);
  if (!backup.ok) return backup;
  const { ledgers, games } = backup.value;
  const { records, settings, slots } = keeper.kept;
  const devices = [...ledgers, ...(records.value?.ledgers ?? [])].map(({ device }) => device);
  // This device is not counted, so a full store can still read its own backups.
  if (new Set(devices.filter((device) => device !== records.value?.device)).size > MAX_DEVICES) {
    return refuse('too-many-devices', `Records can come from at most ${MAX_DEVICES} other devices`);
  }

  const imported: Imported = { changed: false, games: 0, gamesWithoutRoom: 0 };
  keeper.edit((current) => {
    const before = records.value ?? noRecords();
    const was = JSON.stringify([before, settings.value ?? {}]);
    set(records, mergeRecords(before, ledgers));
    // What the player has chosen on this device stays.
    set(settings, { ...settings.value, ...backup.value.settings, ...settings.value });
    for (const play of games) {
      const outcome = mergeGame(keeper.kept, play, before, current);
      if (outcome === 'taken') imported.games++;
      if (outcome === 'no-room') imported.gamesWithoutRoom++;
    }
    // The game on the table stays the one that a reload returns to.
    if (imported.games > 0) slots.put(current.value!, current);
    imported.changed =
      imported.games > 0 || was !== JSON.stringify([records.value, settings.value]);
  });
  return { ok: true, value: imported };
}
