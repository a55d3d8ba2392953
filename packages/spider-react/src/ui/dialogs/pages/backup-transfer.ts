// The ways that a backup's text leaves the page and comes back, each with a true account of it.
import { windowOf } from '../../../board/listen';
import { dialogText } from '../../../messages/dialogs';
import { joined, type Phrase } from '../../../messages/language';
import {
  MAX_BACKUP_BYTES,
  MAX_DEVICES,
  type BackupErrorCode,
  type Imported,
} from '../../../session/backup';
import { copy, type Outcome } from '../Feedback';

/** Null if the player changed their mind. `inside` is any element of the game. */
export type Send = (inside: Element, text: string) => Promise<Outcome | null>;

/** Safari reads the file only once the player has agreed to the download. */
const KEEP_URL_MS = 60_000;
const instead = dialogText('backup.copy');

function fileName(extension: string): string {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return `spider-backup-${parts.map((part) => String(part).padStart(2, '0')).join('-')}.${extension}`;
}

/** A page is never told whether a download arrived. */
export const downloadBackup: Send = async (inside, text) => {
  const file = fileName('json');
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(inside.ownerDocument.createElement('a'), { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
  return { text: dialogText('backup.exported', { file, instead }) };
};

/** Chrome shares no JSON files, but does share plain text ones. */
function sharedFile(text: string): ShareData {
  return { files: [new File([text], fileName('txt'), { type: 'text/plain' })] };
}

export function canShare(inside: Element): boolean {
  return Boolean(windowOf(inside).navigator.canShare?.(sharedFile('')));
}

export const shareBackup: Send = async (inside, text) => {
  try {
    await windowOf(inside).navigator.share(sharedFile(text));
    return { text: dialogText('backup.shared') };
  } catch (error) {
    if ((error as Error).name === 'AbortError') return null;
    return { text: dialogText('backup.notShared', { instead }), isFault: true };
  }
};

export const copyBackup: Send = async (inside, text) => {
  const outcome = await copy(inside, text);
  return outcome.isFault ? outcome : { text: dialogText('backup.copied') };
};

export function refusal(code: BackupErrorCode | 'unreadable'): Outcome {
  const limits = { megabytes: MAX_BACKUP_BYTES / 1e6, devices: MAX_DEVICES };
  const cause = dialogText(`backup.error.${code}`, limits);
  return { text: joined([cause, dialogText('backup.unchanged')]), isFault: true };
}

/** The file's text, or why not. `readAsText` knows the byte-order marks, which `text()` does not. */
export function readFile(file: File): Promise<string | Outcome> {
  return new Promise((resolve) => {
    if (file.size > MAX_BACKUP_BYTES) return resolve(refusal('too-large'));
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => resolve(refusal('unreadable'));
    reader.readAsText(file);
  });
}

export function importReport({ changed, games, gamesWithoutRoom, isStored }: Imported): Outcome {
  if (!isStored) return { text: dialogText('backup.unsaved'), isFault: true };
  const sentences: Phrase[] = [];
  if (changed) sentences.push(dialogText('backup.imported'));
  if (games) sentences.push(dialogText('backup.games', { count: games }));
  if (gamesWithoutRoom) sentences.push(dialogText('backup.noRoom', { count: gamesWithoutRoom }));
  if (sentences.length === 0) sentences.push(dialogText('backup.known'));
  return { text: joined(sentences), isFault: gamesWithoutRoom > 0 };
}
