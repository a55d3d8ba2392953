// The ways that a backup's text leaves the page and comes back, each with a true account of it.
import { localDate } from '@spider-solitaire/core/internal';
import { windowOf } from '../../board/listen';
import type { Imported } from '../../hook/spider';
import { MAX_BACKUP_LENGTH } from '../../limits';
import { joined, type Phrase } from '../../messages/language';
import { panelKeyOr, panelText } from '../../messages/panels';
import { tableText } from '../../messages/table';
import { copy, notShared, type Report, type Send } from '../panels/Feedback';

/** Safari reads the file only once the player has agreed to the download. */
const KEEP_URL_MS = 60_000;
const instead = panelText('backup.copy');

function fileName(extension: string): string {
  return `spider-backup-${localDate(Date.now())}.${extension}`;
}

/** A page is never told whether a download arrived. */
export const downloadBackup: Send = async (inside, text) => {
  const file = fileName('json');
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(inside.ownerDocument.createElement('a'), { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
  return { text: panelText('backup.exported', { file, instead }) };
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
    return { text: panelText('backup.shared') };
  } catch (error) {
    return notShared(error, panelText('backup.notShared', { instead }));
  }
};

export const copyBackup: Send = (inside, text) => copy(inside, text, panelText('backup.copied'));

export function refusal(code: string): Report {
  const key = panelKeyOr(`backup.error.${code}`, 'backup.error.bad-field');
  const megabytes = MAX_BACKUP_LENGTH / 1e6;
  const cause = code === 'not-loaded' ? tableText('loadFailed') : panelText(key, { megabytes });
  return { text: joined([cause, panelText('backup.unchanged')]), isFault: true };
}

/** The file's text, or why not. `readAsText` knows the byte-order marks, which `text()` does not. */
export function readFile(file: File): Promise<string | Report> {
  return new Promise((resolve) => {
    if (file.size > MAX_BACKUP_LENGTH) return resolve(refusal('too-large'));
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => resolve(refusal('unreadable'));
    reader.readAsText(file);
  });
}

export function importReport({ changed, games, gamesWithoutRoom, isStored }: Imported): Report {
  if (!isStored) return { text: panelText('backup.unsaved'), isFault: true };
  const sentences: Phrase[] = [];
  if (changed) sentences.push(panelText('backup.imported'));
  if (games) sentences.push(panelText('backup.games', { count: games }));
  if (gamesWithoutRoom) sentences.push(panelText('backup.noRoom', { count: gamesWithoutRoom }));
  if (sentences.length === 0) sentences.push(panelText('backup.known'));
  return { text: joined(sentences), isFault: gamesWithoutRoom > 0 };
}
