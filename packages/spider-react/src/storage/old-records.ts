// The records as release 1.0 kept them: for each device and level, the last 50 games and the totals
// of older ones. They are counted as they are, since those totals cannot be taken apart again.
import { LEVELS } from '@spider-solitaire/core/internal';
import * as v from 'valibot';
import { count } from './format';
import { OUTCOMES } from './saved-game';

const figures = { score: v.pipe(v.number(), v.safeInteger()), timeMs: count, moves: count };

export const ledgerSchema = v.object({
  device: v.string(),
  suits: v.picklist(LEVELS),
  /** The totals of the games that no longer have an entry, which ended by `foldedUntil`. */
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
      outcome: v.picklist(OUTCOMES),
      /** The streak after this game. */
      streak: count,
      /** Begun on another device, whose ledger counts it as played. */
      adopted: v.boolean(),
      ...figures,
    }),
  ),
});
export const oldRecordsSchema = v.object({ ledgers: v.array(ledgerSchema) });

export type Ledger = v.InferOutput<typeof ledgerSchema>;
export type LedgerEntry = Ledger['entries'][number];

/** One entry for each game, its furthest, oldest first. */
export function distinct(entries: readonly LedgerEntry[]): LedgerEntry[] {
  const byId = new Map<string, LedgerEntry>();
  const rank = (entry?: LedgerEntry): number => (entry ? OUTCOMES.indexOf(entry.outcome) : -1);
  for (const entry of entries) {
    if (rank(entry) > rank(byId.get(entry.id))) byId.set(entry.id, entry);
  }
  return [...byId.values()].sort((a, b) => a.at - b.at);
}

/** The totals of a ledger's folded games and its entries together. */
function totalsOf({ folded, entries }: Ledger): Ledger['folded'] {
  const won = entries.filter(({ outcome }) => outcome === 'won');
  const bests = [...won, ...(folded.best ? [folded.best] : [])];
  return {
    played: folded.played + entries.filter(({ adopted }) => !adopted).length,
    wins: folded.wins + won.length,
    helpedWins: folded.helpedWins + entries.filter(({ outcome }) => outcome === 'helped').length,
    longestStreak: Math.max(folded.longestStreak, ...entries.map(({ streak }) => streak)),
    best: bests[0] && {
      score: Math.max(...bests.map(({ score }) => score)),
      timeMs: Math.min(...bests.map(({ timeMs }) => timeMs)),
      moves: Math.min(...bests.map(({ moves }) => moves)),
    },
  };
}

/**
 * Merges two copies of one ledger. Copies can part ways, as when a browser profile is cloned, so
 * whatever the merge would drop from either is added back to the totals.
 */
function mergeCopies(a: Ledger, b: Ledger): Ledger {
  const lead = b.foldedUntil - a.foldedUntil || b.folded.played - a.folded.played;
  const [ahead, behind] = lead > 0 ? [b, a] : [a, b];
  const news = behind.entries.filter(({ at }) => at > ahead.foldedUntil);
  const merged = { ...ahead, entries: distinct([...ahead.entries, ...news]) };
  const [now, was, { folded }] = [totalsOf(merged), totalsOf(behind), ahead];
  const topUp = (name: 'played' | 'wins' | 'helpedWins'): number =>
    folded[name] + Math.max(0, was[name] - now[name]);
  const bestWith = (best: Ledger['folded']['best'], entries: LedgerEntry[]): typeof best =>
    totalsOf({ ...merged, folded: { ...folded, best }, entries }).best;
  const lost = was.best && ({ ...was.best, outcome: 'won' } as LedgerEntry);
  const keepsBest =
    !lost || JSON.stringify(bestWith(now.best, [lost])) === JSON.stringify(now.best);
  return {
    ...merged,
    folded: {
      played: topUp('played'),
      wins: topUp('wins'),
      helpedWins: topUp('helpedWins'),
      longestStreak: (was.longestStreak > now.longestStreak ? was : folded).longestStreak,
      best: keepsBest ? folded.best : bestWith(folded.best, [lost]),
    },
  };
}

/** One ledger for each device and level. */
export function mergeLedgers(ledgers: readonly Ledger[]): Ledger[] {
  const byName = new Map<string, Ledger>();
  for (const ledger of ledgers) {
    const name = `${ledger.suits}:${ledger.device}`;
    const known = byName.get(name);
    byName.set(name, known ? mergeCopies(known, ledger) : ledger);
  }
  return [...byName.values()];
}
