// Versions 1 and 2 of the backup.
import * as v from 'valibot';
import { checked, FormatError, unlessFaulty, type Data } from '../format';
import { libraryData, merge, type Library } from '../library';
import { asOfFirstRelease, fromOldGames, readOldGame } from './old-games';
import {
  fromHelped,
  fromOldDaily,
  fromOldResults,
  oldDailySchema,
  oldResultsSchema,
} from './old-records';

const version2Schema = v.object({
  version: v.number(),
  records: oldResultsSchema,
  daily: v.optional(oldDailySchema, []),
  helped: v.array(v.string()),
  /** In the order last played. */
  games: v.array(v.unknown()),
});

function fromVersion1({ ledgers, ...rest }: Data): Data {
  return { ...rest, records: { results: [], streaks: [], ledgers }, helped: [] };
}

function fromVersion2(data: Data, known: Library): Data {
  const backup = checked(version2Schema, data);
  const games = backup.games.map((game, index) => {
    const old = unlessFaulty(
      () => readOldGame(game),
      ({ code, message }) => {
        const cause = code === 'newer-version' ? code : 'bad-game';
        throw new FormatError(cause, `Game ${index + 1}: ${message}`);
      },
    )!;
    return backup.version === 1 ? asOfFirstRelease(old) : old;
  });
  const library = [
    fromOldGames(games, known),
    fromOldResults(backup.records),
    fromOldDaily(backup.daily),
    fromHelped(backup.helped),
  ].reduce(merge);
  return { locale: data.locale, settings: data.settings, library: libraryData(library) };
}

export function backupMigrations(known: Library): Record<number, (data: Data) => Data> {
  return { 1: fromVersion1, 2: (data) => fromVersion2(data, known) };
}
