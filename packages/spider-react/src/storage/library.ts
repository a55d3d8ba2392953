// The library is all that a player has: games, results and settings, as plain data. Two tabs, two
// devices, a backup and a migration all meet in `merge`, whose result does not depend on the order.
import type { Suits } from '@spider-solitaire/core';
import * as v from 'valibot';
import { KEPT_FINISHED } from '../limits';
import { validSettings, type SpiderSettings } from '../settings';
import { dailyKey, dailyResultSchema, mergeDaily, type DailyResult } from './daily';
import { checked, count, migrated, unlessFaulty, whole } from './format';
import type { Data, Format, OnFault } from './format';
import { byOrder, later, orderAfter } from './order';
import { mergeResults, mergeTotals, resultSchema, summarise, totalsSchema } from './records';
import type { SpiderRecords } from './records';
import { isUnfinished, listedLines, mergeLines, savedGameSchema } from './saved-game';
import type { SavedGame } from './saved-game';

const FORMAT: Format = { version: 1 };

interface Section<Entry> {
  schema: v.GenericSchema<unknown, Entry>;
  /** Returns `known` itself if `incoming` adds nothing. */
  merge(known: Entry, incoming: Entry): Entry;
}

function section<Entry>(
  schema: Section<Entry>['schema'],
  merge: Section<NoInfer<Entry>>['merge'],
): Section<Entry> {
  return { schema, merge };
}

const present = section(v.literal(true), (known) => known);

/** Each section is a map. Its key is named first. */
const SECTIONS = {
  /** A game's id: its lines of play. */
  games: section(
    v.pipe(
      v.array(savedGameSchema),
      v.transform((lines) => mergeLines([], lines)),
    ),
    mergeLines,
  ),
  /** A game's id: it has left the list, and no line with a log this long or shorter comes back. */
  dropped: section(count, Math.max),
  /** A level: the game last on the table there. A game is in `games` from its first action. */
  opened: section(
    v.object({ id: v.string(), order: whole, unplayed: v.optional(savedGameSchema) }),
    later,
  ),
  /** A game's id. */
  results: section(resultSchema, mergeResults),
  /** A level and a device. */
  totals: section(totalsSchema, mergeTotals),
  /** A date, a level, and whether it was on time. */
  daily: section(dailyResultSchema, mergeDaily),
  /** A start: the solver has seen its hidden cards for the player. */
  helped: present,
  /** A start: a friend's win of those cards, as its link and the score that replaying it gave. */
  challenges: section(v.object({ link: v.string(), score: whole, order: whole }), later),
  /** A setting's name. */
  settings: section(v.object({ value: v.unknown(), order: whole }), later),
  /** The fingerprint of a damaged text: the player has been told of it. */
  reported: present,
};

type SectionName = keyof typeof SECTIONS;
type EntryOf<Name extends SectionName> = ReturnType<(typeof SECTIONS)[Name]['merge']>;
export type Library = { readonly [Name in SectionName]: ReadonlyMap<string, EntryOf<Name>> };
export type Changes = Partial<Library>;

const NAMES = Object.keys(SECTIONS) as SectionName[];

function bySection(make: (name: SectionName) => ReadonlyMap<string, unknown>): Library {
  return Object.fromEntries(NAMES.map((name) => [name, make(name)])) as Library;
}

export const EMPTY_LIBRARY: Library = bySection(() => new Map());

function mergeSection<Entry>(
  { merge }: Section<Entry>,
  known: ReadonlyMap<string, Entry>,
  incoming: ReadonlyMap<string, Entry> = new Map(),
): ReadonlyMap<string, Entry> {
  let merged: Map<string, Entry> | undefined;
  for (const [key, entry] of incoming) {
    const before = known.get(key);
    const after = before === undefined ? entry : merge(before, entry);
    if (after !== before) (merged ??= new Map(known)).set(key, after);
  }
  return merged ?? known;
}

function withoutDropped(games: Library['games'], dropped: Library['dropped']): Library['games'] {
  const kept = new Map(games);
  for (const [id, lines] of games) {
    const longer = lines.filter(({ log }) => log.length > (dropped.get(id) ?? -1));
    if (longer.length === 0) kept.delete(id);
    else if (longer.length < lines.length) kept.set(id, longer);
  }
  return kept;
}

/** Returns `library` itself if `changes` add nothing, and otherwise shares what they leave alone. */
export function merge(library: Library, changes: Changes): Library {
  const dropped = mergeSection(SECTIONS.dropped, library.dropped, changes.dropped);
  const known =
    dropped === library.dropped
      ? library
      : { ...library, dropped, games: withoutDropped(library.games, dropped) };
  const incoming = { ...changes, games: withoutDropped(changes.games ?? new Map(), dropped) };
  const merged = bySection((name) =>
    mergeSection<unknown>(SECTIONS[name], known[name], incoming[name]),
  );
  return NAMES.every((name) => merged[name] === library[name]) ? library : merged;
}

export function libraryData(library: Library): Data {
  const filled = NAMES.filter((name) => library[name].size > 0);
  const sections = filled.map((name) => [name, Object.fromEntries<unknown>(library[name])]);
  return { version: FORMAT.version, ...Object.fromEntries(sections) };
}

/** A bad entry costs only itself. Throws a FormatError if none can be read. */
export function readLibrary(stored: unknown, onFault: OnFault): Library {
  const data = migrated(FORMAT, stored);
  const read = bySection((name) => {
    const { schema }: Section<unknown> = SECTIONS[name];
    const entries = new Map<string, unknown>();
    for (const [key, value] of Object.entries(data[name] ?? {})) {
      unlessFaulty(() => entries.set(key, checked(schema, value, `${name}.${key}.`)), onFault);
    }
    return entries;
  });
  return { ...read, games: withoutDropped(read.games, read.dropped) };
}

/** The list of games, the last played first. */
export function listedGames({ games }: Library): SavedGame[] {
  return [...games.values()].flatMap(listedLines).sort((a, b) => byOrder(b, a));
}

export function recordsOf(library: Library, suits: Suits): SpiderRecords {
  const goingOn = listedGames(library).filter(
    (saved) => isUnfinished(saved) && saved.ranked && saved.suits === suits,
  );
  return summarise(library, suits, new Set(goingOn.map(({ id }) => id)));
}

type Counted = Pick<
  SavedGame,
  'id' | 'purpose' | 'ranked' | 'suits' | 'outcome' | 'score' | 'moves' | 'timeMs'
>;

/** What a game means for the calendar, if it is a day's challenge. */
export function dailyResultOf(game: Counted): DailyResult | undefined {
  const { purpose, suits, outcome, score, moves, timeMs } = game;
  if (purpose.type !== 'daily') return undefined;
  return { date: purpose.date, onTime: purpose.onTime, suits, outcome, score, moves, timeMs };
}

/** The results of a game, which has none until it ends, or if it is not ranked. */
export function resultChanges(
  library: Library,
  game: Counted & Pick<SavedGame, 'unaided' | 'at'>,
): Changes {
  const { id, suits, outcome, score, moves, timeMs, unaided, at } = game;
  if (outcome === 'unfinished' || !game.ranked) return {};
  const order = orderAfter(library.results.values(), at);
  const daily = dailyResultOf(game);
  return {
    results: new Map([[id, { suits, outcome, score, moves, timeMs, unaided, at, order }]]),
    daily: daily && new Map([[dailyKey(daily), daily]]),
  };
}

/** Makes a game the last on the table at its level, as of its `order`. */
export function openedChanges(saved: SavedGame): Changes {
  const { id, suits, order, log } = saved;
  return { opened: new Map([[String(suits), { id, order, unplayed: log ? undefined : saved }]]) };
}

/** The games that the player has removed, and the finished ones past the limit. */
function droppedFrom({ games }: Library): Library['dropped'] {
  const ended = [...games]
    .map(([id, lines]) => ({ id, lines, listed: listedLines(lines) }))
    .filter(({ listed }) => !listed.some(isUnfinished));
  const kept = ended.flatMap(({ listed }) => listed).sort(byOrder);
  const keptIds = new Set(kept.slice(-KEPT_FINISHED).map(({ id }) => id));
  const longest = (lines: SavedGame[]): number => Math.max(...lines.map(({ log }) => log.length));
  const gone = ended.filter(({ id }) => !keptIds.has(id));
  return new Map(gone.map(({ id, lines }) => [id, longest(lines)]));
}

/** A change to a game. One that ends with it gets its result in the same write. */
export function gameChanges(library: Library, saved: SavedGame, mayEnd = true): Changes {
  const games = new Map([[saved.id, [saved]]]);
  if (isUnfinished(saved)) return { games };
  const dropped = droppedFrom(merge(library, { games }));
  return { games, dropped, ...(mayEnd && resultChanges(library, saved)) };
}

export function chosenSettings({ settings }: Library): Partial<SpiderSettings> {
  return validSettings(Object.fromEntries([...settings].map(([name, { value }]) => [name, value])));
}

export function settingChanges(settings: Partial<SpiderSettings>, order: number): Changes {
  return {
    settings: new Map(Object.entries(settings).map(([name, value]) => [name, { value, order }])),
  };
}

/** Settings from elsewhere yield to any choice that the player has made, or makes on any device. */
export function unchosenSettingChanges(
  settings: Partial<SpiderSettings>,
  chosen: Partial<SpiderSettings>,
): Changes {
  const unchosen = Object.entries(settings).filter(([name]) => !(name in chosen));
  return settingChanges(Object.fromEntries(unchosen), 0);
}
