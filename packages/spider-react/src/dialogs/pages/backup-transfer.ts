import {
  exportBackup,
  importBackup,
  MAX_BACKUP_BYTES,
  type BackupErrorCode,
  type Imported,
} from '../../keeping/backup';
import { MAX_DEVICES } from '../../keeping/backup-file';
import type { Keeper } from '../../keeping/types';
import { dialogText } from '../../messages/dialogs';
import { joined, type Phrase } from '../../messages/language';
import type { Outcome } from '../parts/Feedback';
import { today } from '../parts/today';

/** Safari reads the file only once the player has agreed to the download. */
const KEEP_URL_MS = 60_000;

export function downloadBackup(keeper: Keeper): Outcome {
  const { year, month, day } = today();
  const date = [year, month, day].map((part) => String(part).padStart(2, '0')).join('-');
  const file = `spider-backup-${date}.json`;
  const url = URL.createObjectURL(new Blob([exportBackup(keeper)], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href: url, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(url), KEEP_URL_MS);
  return { text: dialogText('backup.exported', { file }) };
}

function refusal(code: BackupErrorCode | 'unreadable'): Outcome {
  const limits = { megabytes: MAX_BACKUP_BYTES / 1e6, devices: MAX_DEVICES };
  const cause = dialogText(`backup.error.${code}`, limits);
  return { text: joined([cause, dialogText('backup.unchanged')]), isFault: true };
}

function report({ changed, games, gamesWithoutRoom }: Imported): Phrase {
  const sentences = [dialogText(changed || gamesWithoutRoom ? 'backup.imported' : 'backup.known')];
  if (games) sentences.push(dialogText('backup.games', { count: games }));
  if (gamesWithoutRoom) sentences.push(dialogText('backup.noRoom', { count: gamesWithoutRoom }));
  return joined(sentences);
}

export async function uploadBackup(keeper: Keeper, file: File): Promise<Outcome> {
  if (file.size > MAX_BACKUP_BYTES) return refusal('too-large');
  const contents = await file.arrayBuffer().catch(() => null);
  if (!contents) return refusal('unreadable');
  const imported = importBackup(keeper, new Uint8Array(contents));
  return imported.ok ? { text: report(imported.value) } : refusal(imported.error.code);
}
