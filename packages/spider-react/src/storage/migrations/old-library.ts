// Turns what the old keys hold into a library. It loads only where there are some.
import { newGame } from '@spider-solitaire/core';
import { isDealNumber, LEVELS } from '@spider-solitaire/core/internal';
import * as v from 'valibot';
import { validSettings, type SpiderSettings } from '../../settings';
import { checked, count, fingerprint, migrated, parseJson, unlessFaulty, whole } from '../format';
import type { FormatError } from '../format';
import {
  EMPTY_LIBRARY,
  merge,
  openedChanges,
  resultChanges,
  unchosenSettingChanges,
  type Library,
} from '../library';
import { orderAfter } from '../order';
import { ENDINGS, isUnfinished, newSavedGame, rankOf } from '../saved-game';
import type { Texts } from '../store';
import {
  asOfFirstRelease,
  dailyPurpose,
  fromOldGames,
  gameIdOf,
  oldFields,
  readOldGame,
  VERSION_1,
  type OldGame,
} from './old-games';
import { SLOTS } from './old-keys';
import {
  fromHelped,
  fromLedgers,
  fromOldDaily,
  fromOldResults,
  ledgersSchema,
  oldDailySchema,
  oldResultsSchema,
} from './old-records';

const entrySchema = v.object({
  ...oldFields,
  suits: v.picklist(LEVELS),
  deal: v.nullable(count),
  outcome: v.picklist(['unfinished', ...ENDINGS]),
  score: whole,
  moves: count,
  removed: v.optional(v.boolean()),
});
type Entry = v.InferOutput<typeof entrySchema>;
const listSchema = v.object({ games: v.array(entrySchema), helped: v.array(v.string()) });

/** `unplayed` is the text of a game that had no key of its own yet. */
const bookmark = v.optional(v.object({ id: v.string(), unplayed: v.optional(v.string()) }));
const currentSchema = v.object({
  table: bookmark,
  1: bookmark,
  2: bookmark,
  4: bookmark,
  settings: v.optional(v.unknown()),
  /** The fingerprint of each slot, from when its game was copied. */
  slots: v.optional(v.array(v.string()), []),
});

/** The list could hear of a loss before the game did, and a game whose moves are gone begins again. */
function listedGame(entry: Entry, stored: OldGame | undefined): OldGame | undefined {
  const { suits, deal, at, ranked, outcome, removed } = entry;
  if (removed) return undefined;
  if (stored) {
    const isLost = outcome === 'lost' && isUnfinished(stored.saved);
    return isLost ? { ...stored, saved: { ...stored.saved, outcome } } : stored;
  }
  if (!isUnfinished(entry) || !isDealNumber(deal)) return undefined;
  const purpose = dailyPurpose(entry, entry) ?? { type: 'level' };
  const saved = { ...newSavedGame(newGame({ suits, deal }), purpose), id: gameIdOf(entry.id) };
  return { saved: { ...saved, ranked, at }, revision: entry.revision, helped: false };
}

/** A game's end was in the list first, and among the results only a moment later. */
function withResults(library: Library, ended: Parameters<typeof resultChanges>[1][]): Library {
  return ended.reduce((soFar, game) => {
    const { results, daily } = resultChanges(soFar, game);
    const isNews =
      rankOf(game.outcome) > rankOf(soFar.results.get(game.id)?.outcome ?? 'unfinished');
    return merge(soFar, { daily, results: isNews ? results : undefined });
  }, library);
}

/**
 * `known` with all that these keys hold, and the names of those that can go once that is stored.
 * Any of them may be missing, so a migration that was cut short can simply run again.
 */
export function fromOldKeys(
  texts: Texts,
  known: Library,
  chosen: Partial<SpiderSettings>,
  onFault: (fault: FormatError, text: string) => void,
): { library: Library; names: string[] } {
  const names = new Set(texts.keys());
  function read<T>(
    name: string,
    reader: (data: unknown) => T,
    text = texts.get(name),
  ): T | undefined {
    if (text === undefined) return undefined;
    return unlessFaulty(
      () => reader(parseJson(text)),
      (fault) => {
        names.delete(name);
        onFault(fault, text);
      },
    );
  }
  const readAs = <T>(name: string, schema: v.GenericSchema<unknown, T>): T | undefined =>
    read(name, (data) => checked(schema, migrated(VERSION_1, data)));

  const list = readAs('games', listSchema) ?? { games: [], helped: [] };
  const current = readAs('current', currentSchema);
  const results = readAs('results', oldResultsSchema);
  const daily = readAs('daily', v.object({ results: oldDailySchema }));
  const records = readAs('records', v.object({ ledgers: ledgersSchema }));

  const listedNames = new Set(list.games.map(({ id }) => `saved:${id}`));
  const stored = [
    ...list.games.map((entry) => listedGame(entry, read(`saved:${entry.id}`, readOldGame))),
    ...[...texts.keys()]
      .filter((name) => name.startsWith('saved:') && !listedNames.has(name))
      .map((name) => read(name, readOldGame)),
  ].filter((game) => game !== undefined);
  const entries = list.games.map((entry) => {
    const purpose = dailyPurpose(entry, entry) ?? { type: 'level' };
    return { ...entry, id: gameIdOf(entry.id), purpose };
  });
  let library = [
    known,
    fromOldGames(stored, known),
    fromHelped(list.helped),
    fromOldDaily(daily?.results ?? []),
    results ? fromOldResults(results) : EMPTY_LIBRARY,
  ].reduce(merge);
  library = withResults(library, [...entries, ...stored.map(({ saved }) => saved)]);

  const isUncopied = (name: string, index: number): boolean =>
    fingerprint(texts.get(name) ?? '') !== current?.slots[index];
  const slots = SLOTS.filter(isUncopied)
    .flatMap((name) => read(name, readOldGame) ?? [])
    .map(asOfFirstRelease)
    .sort((a, b) => a.saved.at - b.saved.at);
  library = merge(library, fromOldGames(slots, library));
  library = merge(library, fromLedgers(records?.ledgers ?? []));
  for (const { saved } of slots) library = merge(library, openedChanges(saved));

  const played = stored.map(({ saved }) => saved);
  for (const place of [...LEVELS, 'table'] as const) {
    const mark = current?.[place];
    const game =
      mark &&
      (stored.find(({ saved }) => saved.id === gameIdOf(mark.id)) ??
        (mark.unplayed && read('current', readOldGame, mark.unplayed)));
    if (!game) continue;
    const order = place === 'table' ? orderAfter(played, game.saved.at + 1) : game.saved.at;
    if (game.revision === 0) library = merge(library, fromOldGames([game], library));
    library = merge(library, openedChanges({ ...game.saved, order }));
  }
  library = merge(library, unchosenSettingChanges(validSettings(current?.settings), chosen));
  return { library, names: [...names] };
}
