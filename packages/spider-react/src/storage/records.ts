// The records of each level, derived from the results. This loads when a game first ends.
import type { Suits } from '@spider-solitaire/core';
import { dailyCell } from './daily-results';
import { readVersioned } from './format';
import { isUnfinished, rankOf } from './game-list';
import { oldFormat, type Library } from './library';
import { distinct, oldRecordsSchema, type Ledger } from './old-records';
import { mergeResults, NO_RESULTS, resultsFormat, type GameResult, type Results } from './results';
import { recordId } from './saved-game';
import type { Cell } from './store';

export const RECENT_GAMES = 30;

export type Best = 'score' | 'time' | 'moves';

export interface Summary {
  /** Every game begun, the unfinished ones included. */
  played: number;
  /** Without the helped ones. */
  wins: number;
  helpedWins: number;
  /** Wins with no undo, restart or hint. */
  unaidedWins: number;
  losses: number;
  /** Wins over wins and losses, from 0 to 1. Helped and unfinished games are neither. */
  winRate: number | null;
  /** The same, over the games in `recent`. */
  recentWinRate: number | null;
  bestScore: number | null;
  fastestMs: number | null;
  fewestMoves: number | null;
  /** Over the wins, rounded. */
  averageScore: number | null;
  averageMs: number | null;
  averageMoves: number | null;
  currentStreak: number;
  longestStreak: number;
  /** The last games that ended, oldest first. */
  recent: GameResult[];
}

export function resultsCell({ store }: Library): Cell<Results> {
  return store.cell('results', resultsFormat);
}

function oldRecordsCell({ store }: Library): Cell<string> {
  return store.cell('records', oldFormat);
}

/** The keys that the records and the calendar are derived from. */
export function recordCells(library: Library): Cell<unknown>[] {
  return [library.list, resultsCell(library), oldRecordsCell(library), dailyCell(library)];
}

/** The ledgers in this store's `records` key, which release 1.0 wrote. */
function ownLedgers(library: Library): Ledger[] {
  const { value } = oldRecordsCell(library);
  const read = value ? readVersioned(oldRecordsSchema, value) : undefined;
  return read?.ok ? read.value.ledgers : [];
}

/** The results of the ended games in the list, which hears of an end first. */
function listedResults(library: Library): GameResult[] {
  return library.entries().flatMap((entry) => {
    const { suits, at, outcome, score, moves, timeMs, unaided } = entry;
    if (outcome === 'unfinished' || !entry.ranked) return [];
    const id = recordId(entry.id);
    return { id, suits, at, outcome, score, moves, timeMs, unaided, imported: false };
  });
}

function streakAtEndOf(ledgers: readonly Ledger[]): number {
  const entries = distinct(ledgers.flatMap((ledger) => ledger.entries));
  return entries.filter(({ outcome }) => outcome !== 'unfinished').at(-1)?.streak ?? 0;
}

/** The streaks that ledgers of release 1.0 end with, for later games to go on from. */
export function streaksOf(ledgers: readonly Ledger[]): Results['streaks'] {
  return [...new Set(ledgers.map(({ suits }) => suits))].map((suits) => {
    const current = streakAtEndOf(ledgers.filter((ledger) => ledger.suits === suits));
    return { suits, after: 0, current, longest: current };
  });
}

/** Everything that counts, from the keys as last read. */
export function allResults(library: Library): Results {
  const ledgers = ownLedgers(library);
  const more = { results: listedResults(library), streaks: streaksOf(ledgers), ledgers };
  return mergeResults(resultsCell(library).value ?? NO_RESULTS, more);
}

/** Stores the results of the list's ended games, which will leave the list in time. */
export async function recordEndedGames(library: Library): Promise<void> {
  const { store } = library;
  const cell = resultsCell(library);
  const results = listedResults(library);
  if (results.length === 0) return;
  store.change(cell, { ...NO_RESULTS, results });
  await store.load([cell, oldRecordsCell(library)]);
}

function streaksIn(own: readonly GameResult[], carried: Results['streaks']): [number, number] {
  let current = 0;
  let longest = Math.max(0, ...carried.map((streak) => streak.longest));
  for (let index = 0; index <= own.length; index++) {
    for (const streak of carried) {
      if (streak.after === index) current = Math.max(current, streak.current);
    }
    const outcome = own[index]?.outcome;
    current = outcome === 'lost' ? 0 : current + Number(outcome === 'won');
    longest = Math.max(longest, current);
  }
  return [current, longest];
}

/** By date, except that this device's games keep their order whatever its clock said. */
function inOrder(own: readonly GameResult[], others: readonly GameResult[]): GameResult[] {
  let earliest = Infinity;
  const dated = [...own].reverse().map((result) => {
    earliest = Math.min(earliest, result.at);
    return { result, at: earliest };
  });
  return [...others.map((result) => ({ result, at: result.at })), ...dated.reverse()]
    .sort((a, b) => a.at - b.at)
    .map(({ result }) => result);
}

/** A level's results, less those of games that a ledger counts as having gone at least as far. */
export function countedResults({ results, ledgers }: Results, suits: Suits): GameResult[] {
  const entries = distinct(ledgers.flatMap((ledger) => ledger.entries));
  const counted = new Map(entries.map(({ id, outcome }) => [id, rankOf(outcome)]));
  return results.filter(
    (result) => result.suits === suits && rankOf(result.outcome) > (counted.get(result.id) ?? 0),
  );
}

function rate(wins: number, losses: number): number | null {
  return wins + losses > 0 ? wins / (wins + losses) : null;
}

/** `unfinishedIds` are the ranked games of the level that are under way. */
export function summarise(
  all: Results,
  suits: Suits,
  unfinishedIds: readonly string[] = [],
): Summary {
  const ofLevel = <T extends { suits: Suits }>(items: readonly T[]): T[] =>
    items.filter((item) => item.suits === suits);
  const ledgers = ofLevel(all.ledgers);
  const oldEntries = distinct(ledgers.flatMap(({ entries }) => entries));
  const oldIds = new Set(oldEntries.map(({ id }) => id));
  const results = countedResults(all, suits);
  const ids = new Set(results.map(({ id }) => id));
  const oldResults = oldEntries.flatMap(({ id, at, outcome, score, moves, timeMs }) =>
    outcome === 'unfinished' || ids.has(id)
      ? []
      : { id, suits, at, outcome, score, moves, timeMs, unaided: false, imported: true },
  );
  const own = results.filter(({ imported }) => !imported);
  const ended = inOrder(own, [...oldResults, ...results.filter(({ imported }) => imported)]);
  const recent = ended.slice(-RECENT_GAMES);

  const having = (outcome: GameResult['outcome'], among = ended): GameResult[] =>
    among.filter((result) => result.outcome === outcome);
  const folded = (name: 'played' | 'wins' | 'helpedWins'): number =>
    ledgers.reduce((sum, ledger) => sum + ledger.folded[name], 0);
  const won = having('won');
  const wins = won.length + folded('wins');
  const helpedWins = having('helped').length + folded('helpedWins');
  const foldedLosses = Math.max(0, folded('played') - folded('wins') - folded('helpedWins'));
  const losses = having('lost').length + foldedLosses;

  // A game that moved between devices in release 1.0 is played in the ledger that began it.
  const begun = ledgers.flatMap(({ entries }) => entries).filter(({ adopted }) => !adopted);
  const later = [...ids, ...unfinishedIds].filter((id) => !oldIds.has(id));
  const played = new Set([...begun.map(({ id }) => id), ...later]).size + folded('played');

  const bests = [...won, ...ledgers.flatMap((ledger) => ledger.folded.best ?? [])];
  type Figure = 'score' | 'timeMs' | 'moves';
  const best = (name: Figure, pick: (a: number, b: number) => number): number | null =>
    bests.reduce<number | null>((sofar, each) => pick(sofar ?? each[name], each[name]), null);
  const average = (name: Figure): number | null =>
    won.length > 0 ? Math.round(won.reduce((sum, each) => sum + each[name], 0) / won.length) : null;
  const [currentStreak, longest] = streaksIn(own, ofLevel(all.streaks));

  return {
    played: Math.max(played, wins + helpedWins),
    wins,
    helpedWins,
    unaidedWins: won.filter(({ unaided }) => unaided).length,
    losses,
    winRate: rate(wins, losses),
    recentWinRate: rate(having('won', recent).length, having('lost', recent).length),
    bestScore: best('score', Math.max),
    fastestMs: best('timeMs', Math.min),
    fewestMoves: best('moves', Math.min),
    averageScore: average('score'),
    averageMs: average('timeMs'),
    averageMoves: average('moves'),
    currentStreak,
    longestStreak: Math.max(
      longest,
      ...ledgers.map((ledger) => ledger.folded.longestStreak),
      ...oldEntries.map(({ streak }) => streak),
    ),
    recent,
  };
}

/** The records of one level, from the keys as last read. */
export function summaryOf(library: Library, suits: Suits): Summary {
  const unfinished = library
    .entries()
    .filter((entry) => isUnfinished(entry) && entry.ranked && entry.suits === suits);
  const ids = unfinished.map(({ id }) => recordId(id));
  return summarise(allResults(library), suits, ids);
}

/** The records that a game's win has set. None is claimed if the others could not be read. */
export function bestsSetBy(library: Library, gameId: string): Best[] {
  const all = allResults(library);
  const win = all.results.find(({ id }) => id === recordId(gameId));
  const isUnread = recordCells(library).some(
    ({ hasFailed, text }) => hasFailed && text === undefined,
  );
  if (win?.outcome !== 'won' || isUnread) return [];
  const others = { ...all, results: all.results.filter((result) => result !== win) };
  const { bestScore, fastestMs, fewestMoves } = summarise(others, win.suits);
  const beats = {
    score: win.score > (bestScore ?? -Infinity),
    time: win.timeMs < (fastestMs ?? Infinity),
    moves: win.moves < (fewestMoves ?? Infinity),
  };
  return (['score', 'time', 'moves'] as const).filter((name) => beats[name]);
}
