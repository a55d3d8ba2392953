import * as v from 'valibot';
import { count, VERSION } from './format';
import { KEPT_ENTRIES, ledgerSchema, type Ledger } from './ledger';
import { readPlay, writePlay, type Play } from './play';
import type { Settings } from './settings';
import { validSettings } from './settings-format';

/** Compare a File's `size` with this before reading it. */
export const MAX_BACKUP_BYTES = 5_000_000;
export const MAX_DEVICES = 50;

const FORMAT = 'spider-backup';
const MAX_GAMES = 8;
const MAX_ID_LENGTH = 32;
/** Far above any count or date, and far enough below 2⁵³ that adding to it stays exact. */
const MAX_NUMBER = 1e14;

export type BackupErrorCode =
  | 'too-large'
  | 'empty'
  | 'not-a-backup'
  /** A backup that is cut short, or broken by an edit. */
  | 'not-json'
  | 'newer-version'
  | 'bad-field'
  | 'bad-game'
  | 'too-many-devices';

export type BackupResult<T> =
  { ok: true; value: T } | { ok: false; error: { code: BackupErrorCode; message: string } };

export interface Backup {
  settings: Partial<Settings>;
  ledgers: Ledger[];
  games: Play[];
}

const headerSchema = v.object({ format: v.literal(FORMAT), version: count });
const backupSchema = v.object({
  version: v.literal(VERSION),
  settings: v.record(v.string(), v.unknown()),
  ledgers: v.array(
    v.pipe(
      ledgerSchema,
      v.check((ledger) => ledger.entries.length <= KEPT_ENTRIES && isModest(ledger)),
    ),
  ),
  games: v.pipe(v.array(v.unknown()), v.maxLength(MAX_GAMES)),
});

/** Whether every number and name in checked data is of a size that play could have made. */
function isModest(value: unknown): boolean {
  if (typeof value === 'number') return Math.abs(value) <= MAX_NUMBER;
  if (typeof value === 'string') return value.length <= MAX_ID_LENGTH;
  return Object.values(value ?? {}).every(isModest);
}

export function refuse(code: BackupErrorCode, message: string): BackupResult<never> {
  return { ok: false, error: { code, message } };
}

export function writeBackup({ settings, ledgers, games }: Backup): string {
  const plays = games.map((play): unknown => JSON.parse(writePlay(play)));
  const backup = { format: FORMAT, version: VERSION, settings, ledgers, games: plays };
  return `${JSON.stringify(backup)}\n`;
}

/** JSON starts with an ASCII character, so a zero byte shows UTF-16 even without a BOM. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const isBigEndian = first === 0xfe || first === 0;
  const isLittleEndian = first === 0xff || second === 0;
  const encoding = isBigEndian ? 'utf-16be' : isLittleEndian ? 'utf-16le' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes).trim();
}

function readGames(saved: unknown[]): BackupResult<Play[]> {
  const games: Play[] = [];
  for (const data of saved) {
    const play = readPlay(data);
    const where = `Game ${games.length + 1}`;
    if (!play.ok) {
      const { code, message } = play.error;
      return refuse(code === 'newer-version' ? code : 'bad-game', `${where}: ${message}`);
    }
    const { game, ...rest } = play.value;
    if (!isModest(rest) || (rest.ranked && game.deal === null)) {
      return refuse('bad-game', `${where} could not have been played`);
    }
    games.push(play.value);
  }
  return { ok: true, value: games };
}

function readData(data: unknown): BackupResult<Backup> {
  if (!v.is(headerSchema, data)) return refuse('not-a-backup', 'This is not a Spider backup');
  if (data.version > VERSION) {
    return refuse('newer-version', `The backup has version ${data.version}, newer than ${VERSION}`);
  }
  const backup = v.safeParse(backupSchema, data, { abortEarly: true });
  if (!backup.success) {
    return refuse('bad-field', `The backup has a bad "${v.getDotPath(backup.issues[0])}"`);
  }
  const { settings, ledgers } = backup.output;
  const games = readGames(backup.output.games);
  if (!games.ok) return games;
  return { ok: true, value: { settings: validSettings(settings), ledgers, games: games.value } };
}

/** Never throws. */
export function readBackup(bytes: Uint8Array): BackupResult<Backup> {
  if (bytes.length > MAX_BACKUP_BYTES) {
    return refuse('too-large', `A backup has at most ${MAX_BACKUP_BYTES} bytes`);
  }
  const text = decode(bytes);
  if (!text) return refuse('empty', 'The file is empty');
  try {
    return readData(JSON.parse(text));
  } catch {
    return text.includes(FORMAT)
      ? refuse('not-json', 'The backup is not valid JSON; it may be cut short')
      : refuse('not-a-backup', 'This is not a Spider backup');
  }
}
