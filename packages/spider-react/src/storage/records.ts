// The result of each game that has ended, and the records that are worked out from them. Results
// are kept by the game's id, so a second tab or a repeated import counts nothing twice.
import type { Suits } from '@spider-solitaire/core';
import { LEVELS } from '@spider-solitaire/core/internal';
import * as v from 'valibot';
import { count, whole } from './format';
import { better, byOrder, canonical } from './order';
import { ENDINGS, isWin, rankOf } from './saved-game';

const RECENT_GAMES = 30;

export interface GameResult {
  suits: Suits;
  outcome: 'lost' | 'helped' | 'won';
  score: number;
  moves: number;
  timeMs: number;
  /** No undo, restart or hint. */
  unaided: boolean;
  /** When it ended, by the system clock. */
  at: number;
  /** The same, but later than every result that its device knew of. */
  order: number;
}

/** The records of one level. Helped wins are left out, and a best is null until there is one. */
export interface SpiderRecords {
  /** Every game begun, the unfinished ones included. */
  played: number;
  wins: number;
  helpedWins: number;
  /** Wins with no undo, restart or hint. */
  unaidedWins: number;
  losses: number;
  /** Wins over wins and losses, from 0 to 1. */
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
  /** The last 30 games that ended, oldest first. */
  recent: GameResult[];
}

export type Best = 'score' | 'time' | 'moves';

export const figures = { score: whole, moves: count, timeMs: count };
type Figures = Pick<GameResult, keyof typeof figures>;

export const resultSchema: v.GenericSchema<GameResult> = v.object({
  suits: v.picklist(LEVELS),
  outcome: v.picklist(ENDINGS),
  ...figures,
  unaided: v.boolean(),
  at: whole,
  order: whole,
});

/** Of two wins of one game the better score and the faster time stay, and of two losses the later. */
export function mergeResults(a: GameResult, b: GameResult): GameResult {
  const rank = (result: GameResult): number[] => [
    rankOf(result.outcome),
    isWin(result) ? result.score : 0,
    result.order,
  ];
  const areBothWins = a.outcome === b.outcome && isWin(a);
  return better(a, b, rank, areBothWins ? { timeMs: Math.min(a.timeMs, b.timeMs) } : {});
}

/** The sums of one device's games up to the time `until`, for which no results were kept. */
export const totalsSchema = v.object({
  suits: v.picklist(LEVELS),
  until: whole,
  played: count,
  wins: count,
  helpedWins: count,
  longestStreak: count,
  best: v.optional(v.object(figures)),
  /** The streak that the device showed after its last game. */
  streak: v.object({ order: whole, length: count }),
  /** The time of each game that it named. One from before `until` is in the sums already. */
  games: v.record(v.string(), whole),
});
export type Totals = v.InferOutput<typeof totalsSchema>;

export function mergeTotals(a: Totals, b: Totals): Totals {
  const most = (name: 'until' | 'played' | 'wins' | 'helpedWins' | 'longestStreak'): number =>
    Math.max(a[name], b[name]);
  const games = [...Object.entries(a.games), ...Object.entries(b.games)];
  const merged = {
    suits: a.suits,
    until: most('until'),
    played: most('played'),
    wins: most('wins'),
    helpedWins: most('helpedWins'),
    longestStreak: most('longestStreak'),
    best: bestOf([a.best, b.best].flatMap((best) => best ?? [])),
    streak: better(a.streak, b.streak, ({ order, length }) => [order, length]),
    games: Object.fromEntries(games.sort(([, one], [, other]) => one - other)),
  };
  return canonical(merged) === canonical(a) ? a : merged;
}

function bestOf(wins: readonly Figures[]): Figures | undefined {
  if (wins.length === 0) return undefined;
  return wins.reduce((a, b) => ({
    score: Math.max(a.score, b.score),
    moves: Math.min(a.moves, b.moves),
    timeMs: Math.min(a.timeMs, b.timeMs),
  }));
}

function streaksOf(results: GameResult[], totals: Totals[]): { current: number; longest: number } {
  let current = 0;
  let longest = totals.reduce((most, { longestStreak }) => Math.max(most, longestStreak), 0);
  const shown = totals.map(({ streak }) => streak);
  for (const event of [...results, ...shown].sort(byOrder)) {
    if ('length' in event) current = event.length;
    else current = event.outcome === 'lost' ? 0 : current + Number(event.outcome === 'won');
    longest = Math.max(longest, current);
  }
  return { current, longest };
}

function rate(wins: number, losses: number): number | null {
  return wins + losses > 0 ? wins / (wins + losses) : null;
}

interface Sources {
  results: ReadonlyMap<string, GameResult>;
  totals: ReadonlyMap<string, Totals>;
}

/** `goingOn` has the ids of the level's ranked games that have an unfinished line. */
export function summarise(all: Sources, suits: Suits, goingOn: Set<string>): SpiderRecords {
  const totals = [...all.totals.values()].filter((each) => each.suits === suits);
  const sum = (name: 'played' | 'wins' | 'helpedWins'): number =>
    totals.reduce((soFar, each) => soFar + each[name], 0);
  const isInTotals = (id: string, at: number): boolean =>
    totals.some(({ games, until }) => Object.hasOwn(games, id) && at <= until);

  const counted = [...all.results]
    .filter(([id, result]) => result.suits === suits && !isInTotals(id, result.at))
    .filter(([id, result]) => isWin(result) || !goingOn.has(id))
    .sort(([a, one], [b, other]) => byOrder(one, other) || (a < b ? -1 : 1));
  const named = totals.flatMap(({ games }) => Object.entries(games));
  const begun = [...named.filter(([id, at]) => !isInTotals(id, at)), ...counted].map(([id]) => id);

  const results = counted.map(([, result]) => result);
  const recent = results.slice(-RECENT_GAMES);
  const having = (outcome: GameResult['outcome'], among = results): GameResult[] =>
    among.filter((result) => result.outcome === outcome);
  const won = having('won');
  const wins = won.length + sum('wins');
  const helpedWins = having('helped').length + sum('helpedWins');
  const losses =
    having('lost').length + Math.max(0, sum('played') - sum('wins') - sum('helpedWins'));
  const best = bestOf([...won, ...totals.flatMap((each) => each.best ?? [])]);
  const average = (name: keyof Figures): number | null =>
    won.length > 0 ? Math.round(won.reduce((all, win) => all + win[name], 0) / won.length) : null;
  const { current, longest } = streaksOf(results, totals);

  return {
    played: Math.max(new Set([...begun, ...goingOn]).size + sum('played'), wins + helpedWins),
    wins,
    helpedWins,
    unaidedWins: won.filter(({ unaided }) => unaided).length,
    losses,
    winRate: rate(wins, losses),
    recentWinRate: rate(having('won', recent).length, having('lost', recent).length),
    bestScore: best?.score ?? null,
    fastestMs: best?.timeMs ?? null,
    fewestMoves: best?.moves ?? null,
    averageScore: average('score'),
    averageMs: average('timeMs'),
    averageMoves: average('moves'),
    currentStreak: current,
    longestStreak: longest,
    recent,
  };
}

/** Which of the records from before it a win has beaten. */
export function bestsSetBy(win: Figures, before: SpiderRecords): Best[] {
  const beats = {
    score: win.score > (before.bestScore ?? -Infinity),
    time: win.timeMs < (before.fastestMs ?? Infinity),
    moves: win.moves < (before.fewestMoves ?? Infinity),
  };
  return (['score', 'time', 'moves'] as const).filter((name) => beats[name]);
}
