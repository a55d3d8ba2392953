// The text of a backup. Version 1, which release 1.0 wrote, is read too.
import { parseLink, score, view, type Game } from '@spider-solitaire/core';
import { haveSameStart } from '@spider-solitaire/core/internal';
import * as v from 'valibot';
import { dailyRows, dailyRowsSchema, type DailyResult } from './daily-results';
import { count } from './format';
import { KEPT_FINISHED, MAX_UNFINISHED } from './game-list';
import { ledgerSchema } from './old-records';
import { streaksOf } from './records';
import { NO_RESULTS, resultsData, resultsSchema, type Results } from './results';
import { readSavedGame, writeSavedGame, type SavedGame } from './saved-game';
import { validSettings, type Settings } from './settings';

/** Compare a File's `size` with this before reading it. */
export const MAX_BACKUP_BYTES = 5_000_000;
export const MAX_DEVICES = 50;

const FORMAT = 'spider-backup';
const VERSION = 2;
/** With room for games started past the limit, and for second lines of play. */
const MAX_GAMES = 5 * (MAX_UNFINISHED + KEPT_FINISHED);
/** Release 1.0 keeps 50, and two copies of a ledger may have been merged. */
const MAX_LEDGER_ENTRIES = 1000;
const MAX_NAME_LENGTH = 32;
const LANGUAGE_TAG = /^[a-z]{2,8}(-[a-z0-9]{1,8}){0,8}$/i;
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
  | 'too-many-devices'
  /** What is stored cannot be read, so the backup cannot be compared with it. */
  | 'store-down';

export type BackupResult<T> =
  { ok: true; value: T } | { ok: false; error: { code: BackupErrorCode; message: string } };

export interface Backup {
  locale?: string;
  settings: Partial<Settings>;
  records: Results;
  daily: DailyResult[];
  /** The starts whose hidden cards the solver has seen. */
  helped: string[];
  /** In the order last played. */
  games: SavedGame[];
}

/** Whether every number and name in checked data is of a size that play could have made. */
function isModest(value: unknown): boolean {
  if (typeof value === 'number') return Math.abs(value) <= MAX_NUMBER;
  if (typeof value === 'string') return value.length <= MAX_NAME_LENGTH;
  return Object.values(value ?? {}).every(isModest);
}

function isModestRecords(records: Results): boolean {
  const isShort = records.ledgers.every(({ entries }) => entries.length <= MAX_LEDGER_ENTRIES);
  return isShort && isModest(records);
}

// valibot is one module, so any part of it that only this file used would be in the first load.
const atMost = <T extends { length: number }>(limit: number): v.CheckAction<T, undefined> =>
  v.check(({ length }) => length <= limit);

const headerSchema = v.object({ format: v.literal(FORMAT), version: count });
const common = {
  settings: v.custom((settings) => typeof settings === 'object' && settings !== null),
  games: v.pipe(v.array(v.unknown()), atMost(MAX_GAMES)),
};
const backupSchema = v.object({
  ...common,
  version: v.literal(VERSION),
  locale: v.optional(
    v.pipe(
      v.string(),
      v.check((tag) => LANGUAGE_TAG.test(tag)),
    ),
  ),
  records: v.pipe(resultsSchema, v.check(isModestRecords)),
  daily: v.optional(
    v.pipe(
      dailyRowsSchema,
      v.check((rows) => isModest(rows)),
    ),
    [],
  ),
  helped: v.array(v.pipe(v.string(), atMost(MAX_NAME_LENGTH))),
});
const firstBackupSchema = v.object({
  ...common,
  version: v.literal(1),
  ledgers: v.pipe(
    v.array(ledgerSchema),
    v.check((ledgers) => isModestRecords({ ...NO_RESULTS, ledgers })),
  ),
});

export function refuse(code: BackupErrorCode, message: string): BackupResult<never> {
  return { ok: false, error: { code, message } };
}

export function writeBackup({ locale, settings, records, daily, helped, games }: Backup): string {
  const backup = {
    format: FORMAT,
    version: VERSION,
    locale,
    settings,
    records: resultsData(records),
    daily: dailyRows(daily),
    helped,
    games: games.map((saved): unknown => JSON.parse(writeSavedGame(saved))),
  };
  return `${JSON.stringify(backup)}\n`;
}

/** The score to beat is worked out again. A challenge that is no win of these cards is left out. */
function replayed(link: string, game: Game): SavedGame['challenge'] {
  const read = parseLink(link);
  const win = read.ok && read.value.win;
  return win && haveSameStart(win, game) ? { link, score: score(win) } : undefined;
}

function readGames(items: unknown[]): BackupResult<SavedGame[]> {
  const games: SavedGame[] = [];
  for (const data of items) {
    const read = readSavedGame(JSON.stringify(data));
    const where = `Game ${games.length + 1}`;
    if (!read.ok) {
      const { code, message } = read.error;
      return refuse(code === 'newer-version' ? code : 'bad-game', `${where}: ${message}`);
    }
    const { game, challenge, ...rest } = read.value;
    // The id becomes part of a key, which a site's own store may put in a path.
    const isPlain = /^[a-z0-9]+(~[a-z0-9]+)?$/.test(rest.id) && isModest(rest);
    if (!isPlain || (rest.ranked && view(game).deal === null)) {
      return refuse('bad-game', `${where} could not have been played`);
    }
    games.push({ ...read.value, challenge: challenge && replayed(challenge.link, game) });
  }
  return { ok: true, value: games };
}

function readData(data: unknown): BackupResult<Backup> {
  if (!v.is(headerSchema, data)) return refuse('not-a-backup', 'This is not a Spider backup');
  if (data.version > VERSION) {
    return refuse('newer-version', `The backup has version ${data.version}, newer than ${VERSION}`);
  }
  const schema = data.version === VERSION ? backupSchema : firstBackupSchema;
  const checked = v.safeParse(schema, data, { abortEarly: true });
  if (!checked.success) {
    const field = checked.issues[0].path?.map(({ key }) => key).join('.');
    return refuse('bad-field', `The backup has a bad "${field}"`);
  }
  const file = checked.output;
  const games = readGames(file.games);
  if (!games.ok) return games;
  const shared = { settings: validSettings(file.settings), games: games.value };
  if (file.version === VERSION) return { ok: true, value: { ...file, ...shared } };
  const records = { results: [], ledgers: file.ledgers, streaks: streaksOf(file.ledgers) };
  return { ok: true, value: { ...shared, records, daily: [], helped: [] } };
}

/** Never throws. */
export function readBackup(text: string): BackupResult<Backup> {
  if (text.length > MAX_BACKUP_BYTES) {
    return refuse('too-large', `A backup has at most ${MAX_BACKUP_BYTES} bytes`);
  }
  if (!text.trim()) return refuse('empty', 'The file is empty');
  // A backup that was kept in a note or a chat may come back with a title or a date around it.
  const json = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
  try {
    return readData(JSON.parse(json));
  } catch {
    return text.includes(FORMAT)
      ? refuse('not-json', 'The backup is not valid JSON; it may be cut short')
      : refuse('not-a-backup', 'This is not a Spider backup');
  }
}
