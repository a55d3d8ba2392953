import * as v from 'valibot';
import { LEVELS } from '#core/rules/card';
import { count } from './format';

/** An entry's outcome only ever moves along this list. */
export const OUTCOMES = ['unfinished', 'lost', 'helped', 'won'] as const;
export const KEPT_ENTRIES = 50;
/** Unfinished games are not folded, as they may yet be won, unless more than any slots hold. */
const MOST_UNFINISHED = 20;

const figures = {
  score: /* @__PURE__ */ v.pipe(v.number(), v.safeInteger()),
  timeMs: count,
  moves: count,
};
const entrySchema = /* @__PURE__ */ v.object({
  id: v.string(),
  at: count,
  outcome: v.picklist(OUTCOMES),
  /** The streak after this game. */
  streak: count,
  /** Begun on another device, whose ledger counts it as played. */
  adopted: v.boolean(),
  ...figures,
});
const totalsSchema = /* @__PURE__ */ v.object({
  played: count,
  wins: count,
  helpedWins: count,
  longestStreak: count,
  best: v.optional(v.object(figures)),
});
export const ledgerSchema = /* @__PURE__ */ v.object({
  device: v.string(),
  suits: v.picklist(LEVELS),
  /** The totals of the games that no longer have an entry, which ended by `foldedUntil`. */
  folded: totalsSchema,
  foldedUntil: count,
  /** Oldest first. */
  entries: v.array(entrySchema),
});

export type Entry = v.InferOutput<typeof entrySchema>;
export type Outcome = Entry['outcome'];
export type Totals = v.InferOutput<typeof totalsSchema>;
export type Figures = NonNullable<Totals['best']>;
/** One device's games at one level. Only that device adds to it, so copies of it can be merged. */
export type Ledger = v.InferOutput<typeof ledgerSchema>;

export const NO_TOTALS: Totals = { played: 0, wins: 0, helpedWins: 0, longestStreak: 0 };

export function bestOf(a: Figures | undefined, b: Figures | undefined): Figures | undefined {
  if (!b) return a;
  const { score, timeMs, moves } = a ?? b;
  return {
    score: Math.max(score, b.score),
    timeMs: Math.min(timeMs, b.timeMs),
    moves: Math.min(moves, b.moves),
  };
}

export function withEntry(totals: Totals, entry: Entry): Totals {
  const won = entry.outcome === 'won';
  return {
    played: totals.played + Number(!entry.adopted),
    wins: totals.wins + Number(won),
    helpedWins: totals.helpedWins + Number(entry.outcome === 'helped'),
    longestStreak: Math.max(totals.longestStreak, entry.streak),
    best: won ? bestOf(totals.best, entry) : totals.best,
  };
}

export function isFurther(outcome: Outcome, than: Entry | undefined): boolean {
  return !than || OUTCOMES.indexOf(outcome) > OUTCOMES.indexOf(than.outcome);
}

/** One entry for each game, its furthest, oldest first. */
export function distinct(entries: readonly Entry[]): Entry[] {
  const byId = new Map<string, Entry>();
  for (const entry of entries) {
    if (isFurther(entry.outcome, byId.get(entry.id))) byId.set(entry.id, entry);
  }
  return [...byId.values()].sort((a, b) => a.at - b.at);
}

/** Merges two copies of a ledger, and folds the oldest entries so that it stays small. */
export function joinLedgers(mine: Ledger, theirs: Ledger): Ledger {
  const lead = mine.foldedUntil - theirs.foldedUntil || mine.folded.played - theirs.folded.played;
  const [ahead, behind] = lead > 0 ? [mine, theirs] : [theirs, mine];
  let { folded, foldedUntil } = ahead;
  const news = behind.entries.filter(({ at }) => at > foldedUntil);
  const entries = distinct([...ahead.entries, ...news]);
  while (entries.length > KEPT_ENTRIES) {
    const ended = entries.slice(0, MOST_UNFINISHED).findIndex((e) => e.outcome !== 'unfinished');
    const oldest = entries.splice(Math.max(ended, 0), 1)[0]!;
    folded = withEntry(folded, oldest);
    foldedUntil = Math.max(foldedUntil, oldest.at);
  }
  return { ...ahead, folded, foldedUntil, entries };
}
