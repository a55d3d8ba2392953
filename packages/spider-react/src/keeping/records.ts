import * as v from 'valibot';
import type { Suits } from '#core/rules/card';
import { score } from '#core/rules/status';
import { check, newId, stampAfter, versioned, type Format } from './format';
import {
  bestOf,
  distinct,
  isFurther,
  joinLedgers,
  ledgerSchema,
  NO_TOTALS,
  withEntry,
  type Entry,
  type Figures,
  type Ledger,
  type Outcome,
} from './ledger';
import type { Play } from './play';
import type { Best } from './types';

const recordsSchema = /* @__PURE__ */ v.object({
  /** Names the ledgers that this store adds to. The others were imported. */
  device: v.string(),
  ledgers: v.array(ledgerSchema),
});
export type Records = v.InferOutput<typeof recordsSchema>;

export function noRecords(): Records {
  return { device: newId(), ledgers: [] };
}

export function withLedgers(records: Records, more: readonly Ledger[]): Records {
  const ledgers = [...records.ledgers];
  for (const ledger of more) {
    const index = ledgers.findIndex((l) => l.device === ledger.device && l.suits === ledger.suits);
    if (index < 0) ledgers.push(ledger);
    else ledgers[index] = joinLedgers(ledger, ledgers[index]!);
  }
  return { ...records, ledgers };
}

export const recordsFormat: Format<Records> = {
  read: (data) => check(recordsSchema, data),
  write: versioned,
  join: (mine, theirs) => withLedgers(theirs, mine.ledgers),
};

export function ledgersOf(records: Records | undefined, suits: Suits): Ledger[] {
  return records?.ledgers.filter((ledger) => ledger.suits === suits) ?? [];
}

export function entriesOf(ledgers: readonly Ledger[]): Entry[] {
  return distinct(ledgers.flatMap(({ entries }) => entries));
}

export function currentStreak(entries: readonly Entry[]): number {
  return entries.filter(({ outcome }) => outcome !== 'unfinished').at(-1)?.streak ?? 0;
}

export function bestFigures(ledgers: readonly Ledger[]): Figures | undefined {
  return ledgers
    .map(({ entries, folded }) => entries.reduce(withEntry, folded).best)
    .reduce(bestOf, undefined);
}

/** The records with a game's outcome in them, and the bests it set. Null if it is there already. */
export function withOutcome(
  records: Records,
  { id, game, timeMs }: Play,
  outcome: Outcome,
): { records: Records; bests: Best[] } | null {
  const { device } = records;
  const { suits, moves } = game;
  const ledgers = ledgersOf(records, suits);
  const entries = entriesOf(ledgers);
  const known = entries.find((entry) => entry.id === id);
  const isWin = outcome === 'won' || outcome === 'helped';
  if (!isFurther(outcome, known) || known?.outcome === 'helped') return null;

  const own = ledgers.find((ledger) => ledger.device === device);
  const streak = currentStreak(entries);
  const entry: Entry = {
    id,
    at: stampAfter([...entries, { at: own?.foldedUntil ?? 0 }]),
    outcome,
    streak: isWin ? streak + Number(outcome === 'won') : 0,
    adopted: own?.entries.find((entry) => entry.id === id)?.adopted ?? !!known,
    score: score(game),
    timeMs,
    moves,
  };
  const best = bestFigures(ledgers);
  const beats = {
    score: !best || entry.score > best.score,
    time: !best || timeMs < best.timeMs,
    moves: !best || moves < best.moves,
  };
  const news = { device, suits, folded: NO_TOTALS, foldedUntil: 0, entries: [entry] };
  return {
    records: withLedgers(records, [news]),
    bests: (Object.keys(beats) as Best[]).filter((kind) => outcome === 'won' && beats[kind]),
  };
}
