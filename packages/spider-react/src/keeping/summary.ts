import type { Suits } from '#core/rules/card';
import { NO_TOTALS, withEntry, type Outcome } from './ledger';
import { bestFigures, currentStreak, entriesOf, ledgersOf } from './records';
import type { Keeper } from './types';

const RECENT_GAMES = 30;

export interface RecentGame {
  id: string;
  /** When it ended, as `Date.now()` gives it. */
  at: number;
  /** `lost` is a game that was given up for another. */
  outcome: Exclude<Outcome, 'unfinished'>;
  score: number;
  moves: number;
  timeMs: number;
}

export interface Summary {
  played: number;
  /** Without the helped ones. */
  wins: number;
  helpedWins: number;
  bestScore: number | null;
  fastestMs: number | null;
  fewestMoves: number | null;
  currentStreak: number;
  longestStreak: number;
  /** The last games that ended, oldest first. */
  recent: RecentGame[];
}

/** The records of one level, over this device and all imported ones. */
export function summarise(keeper: Keeper, suits: Suits): Summary {
  const ledgers = ledgersOf(keeper.getState().records, suits);
  const entries = entriesOf(ledgers);
  const parts = [entries.reduce(withEntry, NO_TOTALS), ...ledgers.map(({ folded }) => folded)];
  const sum = (field: 'played' | 'wins' | 'helpedWins', of = parts): number =>
    of.reduce((total, part) => total + part[field], 0);
  // A game that moved between devices is played in the ledger that began it, whichever ended it.
  const begun = ledgers.flatMap((ledger) => ledger.entries).filter(({ adopted }) => !adopted);
  const played = new Set(begun.map(({ id }) => id)).size + sum('played', parts.slice(1));
  const [wins, helpedWins] = [sum('wins'), sum('helpedWins')];
  const best = bestFigures(ledgers);
  return {
    played: Math.max(played, wins + helpedWins),
    wins,
    helpedWins,
    bestScore: best?.score ?? null,
    fastestMs: best?.timeMs ?? null,
    fewestMoves: best?.moves ?? null,
    currentStreak: currentStreak(entries),
    longestStreak: Math.max(...parts.map(({ longestStreak }) => longestStreak)),
    recent: entries
      .flatMap(({ id, at, outcome, score, moves, timeMs }) =>
        outcome === 'unfinished' ? [] : { id, at, outcome, score, moves, timeMs },
      )
      .slice(-RECENT_GAMES),
  };
}
