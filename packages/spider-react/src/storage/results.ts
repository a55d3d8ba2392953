// The result of every game that has ended, by its id. All totals are derived from these, which is
// why a second tab or a repeated import can count nothing twice.
import type { Suits } from '@spider-solitaire/core';
import { LEVELS } from '@spider-solitaire/core/internal';
import * as v from 'valibot';
import { count, readVersioned, writeVersioned, type Format } from './format';
import { rankOf } from './game-list';
import { ledgerSchema, mergeLedgers } from './old-records';

export interface GameResult {
  id: string;
  suits: Suits;
  /** When it ended, as `Date.now()` gives it. */
  at: number;
  /** `lost` is a game that was given up. */
  outcome: 'lost' | 'helped' | 'won';
  score: number;
  moves: number;
  timeMs: number;
  /** No undo, restart or hint. */
  unaided: boolean;
  /** It ended on another device, and so is no part of this one's streak. */
  imported: boolean;
}

const bit = v.picklist([0, 1]);

/** A result is stored as a row, since a keen player has thousands. */
const rowSchema = v.pipe(
  v.tuple([
    v.string(),
    v.picklist(LEVELS),
    count,
    v.picklist(['lost', 'helped', 'won']),
    v.pipe(v.number(), v.safeInteger()),
    count,
    count,
    bit,
    bit,
  ]),
  v.transform(([id, suits, at, outcome, score, moves, timeMs, unaided, imported]): GameResult => {
    return {
      id,
      suits,
      at,
      outcome,
      score,
      moves,
      timeMs,
      unaided: !!unaided,
      imported: !!imported,
    };
  }),
);

function rowOf(result: GameResult): unknown[] {
  const { id, suits, at, outcome, score, moves, timeMs, unaided, imported } = result;
  return [id, suits, at, outcome, score, moves, timeMs, +unaided, +imported];
}

/** A streak that came with a backup. It goes on after this device's first `after` results. */
const streakSchema = v.object({
  suits: v.picklist(LEVELS),
  after: count,
  current: count,
  longest: count,
});

export const resultsSchema = v.object({
  /** In the order in which they ended. */
  results: v.array(rowSchema),
  streaks: v.array(streakSchema),
  /** Records of release 1.0 that came with a backup. */
  ledgers: v.array(ledgerSchema),
});
export type Results = v.InferOutput<typeof resultsSchema>;

export const NO_RESULTS: Results = { results: [], streaks: [], ledgers: [] };

export function mergeResults(stored: Results, change: Results): Results {
  const byId = new Map(stored.results.map((result) => [result.id, result]));
  for (const result of change.results) {
    const known = byId.get(result.id);
    if (known && rankOf(result.outcome) <= rankOf(known.outcome)) continue;
    byId.delete(result.id);
    byId.set(result.id, result);
  }
  const streaks = [...stored.streaks, ...change.streaks];
  return {
    results: [...byId.values()],
    streaks: [...new Map(streaks.map((streak) => [JSON.stringify(streak), streak])).values()],
    ledgers: mergeLedgers([...stored.ledgers, ...change.ledgers]),
  };
}

/** As plain data, in the form that `resultsSchema` reads. */
export function resultsData({ results, streaks, ledgers }: Results): object {
  return { results: results.map(rowOf), streaks, ledgers };
}

export const resultsFormat: Format<Results> = {
  read: (text) => readVersioned(resultsSchema, text),
  write: (results) => writeVersioned(resultsData(results)),
  merge: mergeResults,
  onlyGrows: true,
};
