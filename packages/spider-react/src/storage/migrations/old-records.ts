// Version 1 of the results and of the daily results, and the ledgers of release 1.0.
import { LEVELS } from '@spider-solitaire/core/internal';
import * as v from 'valibot';
import { dailyKey, type DailyResult } from '../daily';
import { count, whole } from '../format';
import { EMPTY_LIBRARY, merge, type Library } from '../library';
import { figures, mergeResults, type GameResult, type Totals } from '../records';
import { dateSchema, ENDINGS } from '../saved-game';

const suits = v.picklist(LEVELS);
const ending = v.picklist(ENDINGS);
const bit = v.picklist([0, 1]);

/** One device at one level: its last 50 games, and the totals of those that ended before them. */
export const ledgersSchema = v.array(
  v.object({
    device: v.string(),
    suits,
    folded: v.object({
      played: count,
      wins: count,
      helpedWins: count,
      longestStreak: count,
      best: v.optional(v.object(figures)),
    }),
    foldedUntil: count,
    entries: v.array(
      v.object({
        id: v.string(),
        at: count,
        outcome: v.picklist(['unfinished', ...ENDINGS]),
        /** The streak after this game. */
        streak: count,
        ...figures,
      }),
    ),
  }),
);

export const oldResultsSchema = v.object({
  /** `[id, suits, at, outcome, score, moves, timeMs, unaided, imported]`, in the order that they ended. */
  results: v.array(v.tuple([v.string(), suits, count, ending, whole, count, count, bit, bit])),
  /** The longest streaks that came with backups. */
  streaks: v.array(v.object({ suits, longest: count })),
  ledgers: ledgersSchema,
});

/** `[date, suits, onTime, outcome, score, moves, timeMs]` */
export const oldDailySchema = v.array(
  v.tuple([dateSchema, suits, bit, ending, whole, count, count]),
);

function byId(results: [string, GameResult][]): Map<string, GameResult> {
  const merged = new Map<string, GameResult>();
  for (const [id, result] of results) {
    const known = merged.get(id);
    merged.set(id, known ? mergeResults(known, result) : result);
  }
  return merged;
}

export function fromLedgers(ledgers: v.InferOutput<typeof ledgersSchema>): Library {
  return ledgers.reduce((library, { device, suits, folded, foldedUntil, entries }) => {
    const ended = entries.filter(({ outcome }) => outcome !== 'unfinished');
    const last = ended.sort((a, b) => a.at - b.at).at(-1);
    const totals: Totals = {
      suits,
      ...folded,
      until: foldedUntil,
      longestStreak: ended.reduce(
        (most, each) => Math.max(most, each.streak),
        folded.longestStreak,
      ),
      streak: { order: last?.at ?? 0, length: last?.streak ?? 0 },
      games: Object.fromEntries(entries.map(({ id, at }) => [id, at])),
    };
    const results = entries.flatMap<[string, GameResult]>(
      ({ id, at, outcome, score, moves, timeMs }) =>
        outcome === 'unfinished'
          ? []
          : [[id, { suits, outcome, score, moves, timeMs, unaided: false, at, order: at }]],
    );
    return merge(library, {
      results: byId(results),
      totals: new Map([[`${suits}:${device}`, totals]]),
    });
  }, EMPTY_LIBRARY);
}

export function fromOldResults(old: v.InferOutput<typeof oldResultsSchema>): Library {
  let library = fromLedgers(old.ledgers);
  let ownOrder = -1;
  const results = old.results.map<[string, GameResult]>((row) => {
    const [id, suits, at, outcome, score, moves, timeMs, unaided, isImported] = row;
    // The device's own games keep their order, whatever its clock said.
    const order = isImported ? at : (ownOrder = Math.max(at, ownOrder + 1));
    return [id, { suits, outcome, score, moves, timeMs, unaided: !!unaided, at, order }];
  });
  for (const { suits, longest } of old.streaks) {
    const nothing = { until: 0, played: 0, wins: 0, helpedWins: 0, games: {} };
    const totals = { suits, ...nothing, longestStreak: longest, streak: { order: 0, length: 0 } };
    library = merge(library, { totals: new Map([[`${suits}:`, totals]]) });
  }
  return merge(library, { results: byId(results) });
}

export function fromOldDaily(rows: v.InferOutput<typeof oldDailySchema>): Library {
  const results = rows.map(([date, suits, onTime, outcome, score, moves, timeMs]): DailyResult => {
    return { date, suits, onTime: !!onTime, outcome, score, moves, timeMs };
  });
  return { ...EMPTY_LIBRARY, daily: new Map(results.map((result) => [dailyKey(result), result])) };
}

export function fromHelped(starts: readonly string[]): Library {
  return { ...EMPTY_LIBRARY, helped: new Map(starts.map((start) => [start, true])) };
}
