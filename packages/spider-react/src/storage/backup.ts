// A library as the text of one file, and what such a file adds to another library.
import { parseLink, score, status, view } from '@spider-solitaire/core';
import * as v from 'valibot';
import { KEPT_FINISHED, MAX_BACKUP_LENGTH, MAX_UNFINISHED } from '../limits';
import { validSettings, type SpiderSettings } from '../settings';
import { checked, FormatError, migrated, parseJson, unlessFaulty } from './format';
import type { Format } from './format';
import {
  EMPTY_LIBRARY,
  libraryData,
  listedGames,
  merge,
  readLibrary,
  unchosenSettingChanges,
  type Changes,
  type Library,
} from './library';
import { backupMigrations } from './migrations/old-backups';
import { isUnfinished, isWin, positionFields, replay, startOf, type SavedGame } from './saved-game';

const NAME = 'spider-backup';
const MARK = `"format":"${NAME}"`;
const VERSION = 3;
const LANGUAGE_TAG = /^[a-z]{2,8}(-[a-z0-9]{1,8})*$/i;
/** Far above any count or date, and far enough below 2⁵³ that adding to it stays exact. */
const MAX_NUMBER = 1e14;

interface Backup {
  locale?: string;
  settings: Partial<SpiderSettings>;
  library: Library;
}

/** What an import has brought. */
export interface Imported {
  /** False when the backup held nothing that was not here already. */
  changed: boolean;
  /** Unfinished games brought in. */
  games: number;
  /** Unfinished games left out, because the list is at its limit. */
  gamesWithoutRoom: number;
  /** The language that the backup was made in. */
  locale?: string;
  /** False while it is only in memory, because storage is full or down. Saving is tried again. */
  isStored: boolean;
}

const backupSchema = v.object({
  locale: v.optional(
    v.pipe(
      v.string(),
      v.check((tag) => LANGUAGE_TAG.test(tag)),
    ),
  ),
  settings: v.custom((settings) => typeof settings === 'object'),
  library: v.unknown(),
});

/** The game with its figures worked out again. Throws a FormatError if it could not have been played. */
function replayed(saved: SavedGame): SavedGame {
  const game = replay(saved.save);
  const { suits, deal } = view(game);
  const { purpose, ranked } = saved;
  const isPossible =
    isWin(saved) === (status(game) === 'won') &&
    !(ranked && deal === null) &&
    (purpose.type !== 'practice' || startOf(replay(purpose.from)) === startOf(game));
  if (!isPossible) throw new FormatError('bad-game', 'It could not have been played');
  return { ...saved, ...positionFields(game), suits, deal, start: startOf(game) };
}

/** Throws if the text would be too long to import. */
export function writeBackup({ locale, settings, library }: Backup): string {
  const games = new Map<string, SavedGame[]>();
  for (const [id, lines] of library.games) {
    // A damaged game would have the whole backup refused.
    const sound = lines.filter((line) => unlessFaulty(() => replayed(line), Boolean));
    if (sound.length > 0) games.set(id, sound);
  }
  // Where the player left off, and what they were told, belong to this device.
  const { opened, reported, settings: none } = EMPTY_LIBRARY;
  const data = libraryData({ ...library, games, opened, reported, settings: none });
  const text = `${JSON.stringify({ format: NAME, version: VERSION, locale, settings, library: data })}\n`;
  if (text.length > MAX_BACKUP_LENGTH) throw new Error('There is too much for one backup');
  return text;
}

function isModest(value: unknown): boolean {
  if (typeof value === 'number') return Math.abs(value) <= MAX_NUMBER;
  return typeof value !== 'object' || Object.values(value ?? {}).every(isModest);
}

/**
 * Undoes what a chat, a mail or a note does to a long line. A backup has no `>` and no curly quote,
 * and its only spaces are in position text, where there is one before each card or suit.
 */
function asWritten(text: string): string {
  return text
    .replace(/[\s>\p{Default_Ignorable_Code_Point}]+/gu, '')
    .replace(/[“”„«»]/g, '"')
    .replace(/"1:[^"]*/g, (position) => position.replace(/\[?[2-9ATJQK]?[SHDC]/g, ' $&'));
}

/** The place of the brace that opens (-1) or closes (1) the object around `from`, or the text's end. */
function braceAround(text: string, from: number, direction: 1 | -1): number {
  let at = from;
  // The braces in a backup's strings are those of saves, so they come in pairs too.
  for (let depth = 1; depth > 0 && text[at + direction];) {
    at += direction;
    if (text[at] === '{') depth += direction;
    if (text[at] === '}') depth -= direction;
  }
  return at;
}

/** Finds the backup among whatever words stand around it. */
function parseBackup(pasted: string): unknown {
  const notABackup = new FormatError('not-a-backup', 'This is not a Spider backup');
  if (typeof pasted !== 'string') throw notABackup;
  if (pasted.length > MAX_BACKUP_LENGTH) {
    throw new FormatError('too-large', `A backup has at most ${MAX_BACKUP_LENGTH} characters`);
  }
  if (!pasted.trim()) throw new FormatError('empty', 'The file is empty');

  const text = asWritten(pasted);
  const mark = text.indexOf(MARK);
  if (mark < 0) {
    if (!text.includes(`"${NAME}`)) throw notABackup;
    throw new FormatError('not-json', 'The backup is not valid JSON; it may be cut short');
  }
  const json = text.slice(braceAround(text, mark, -1), braceAround(text, mark, 1) + 1);
  if (text.replaceAll(json, '').includes(MARK)) {
    throw new FormatError('several-backups', 'The text holds more than one backup');
  }
  return parseJson(json);
}

/** A score to beat is worked out again. A link that is no win of those cards is left out. */
function provedChallenges({ challenges }: Library): Library['challenges'] {
  return new Map(
    [...challenges].flatMap(([start, challenge]) => {
      const link = parseLink(challenge.link);
      const win = link.ok && link.value.win;
      return win && startOf(win) === start ? [[start, { ...challenge, score: score(win) }]] : [];
    }),
  );
}

/** Throws a FormatError. An older backup is read in the light of the library that it will join. */
export function readBackup(text: string, known: Library): Backup {
  const format: Format = { version: VERSION, migrations: backupMigrations(known) };
  const backup = checked(backupSchema, migrated(format, parseBackup(text)));
  const library = readLibrary(backup.library, (fault) => {
    throw fault;
  });
  if (!isModest(libraryData(library))) throw new FormatError('bad-field', 'A number is too large');
  const games = new Map<string, SavedGame[]>();
  for (const [id, lines] of library.games) {
    const refuse = ({ message }: FormatError): never => {
      throw new FormatError('bad-game', `Game ${games.size + 1}: ${message}`);
    };
    games.set(
      id,
      unlessFaulty(() => lines.map((line) => replayed({ ...line, id })), refuse)!,
    );
  }
  return {
    locale: backup.locale,
    settings: validSettings(backup.settings),
    library: { ...library, games, challenges: provedChallenges(library) },
  };
}

/** An import only adds: it takes no game off the list, and the device's own settings stay. */
export function importChanges(
  backup: Backup,
  here: Library,
  chosen: Partial<SpiderSettings>,
): { changes: Changes; imported: Omit<Imported, 'isStored'> } {
  const listed = listedGames(here);
  const unfinished = listed.filter(isUnfinished).length;
  const room = {
    unfinished: MAX_UNFINISHED - unfinished,
    finished: KEPT_FINISHED - (listed.length - unfinished),
  };
  const games = new Map<string, SavedGame[]>();
  const counts = { games: 0, gamesWithoutRoom: 0 };
  // The latest games get what room there is.
  for (const line of listedGames(backup.library)) {
    const { id, log } = line;
    if (log.length <= (here.dropped.get(id) ?? -1)) continue;
    const kind = isUnfinished(line) ? 'unfinished' : 'finished';
    const hasRoom = here.games.has(id) || room[kind]-- > 0;
    const lines = backup.library.games.get(id)!.filter(({ isRemoved }) => !isRemoved);
    if (hasRoom) games.set(id, lines);
    const isNew = !here.games.get(id)?.some((known) => known.log.startsWith(log));
    if (kind === 'unfinished' && isNew) counts[hasRoom ? 'games' : 'gamesWithoutRoom']++;
  }

  const { results, totals, daily, helped, challenges } = backup.library;
  const dropped = new Map([...backup.library.dropped].filter(([id]) => !here.games.has(id)));
  const settings = unchosenSettingChanges(backup.settings, chosen);
  const changes = { games, dropped, results, totals, daily, helped, challenges, ...settings };
  const changed = merge(here, changes) !== here;
  return { changes, imported: { changed, ...counts, locale: backup.locale } };
}
