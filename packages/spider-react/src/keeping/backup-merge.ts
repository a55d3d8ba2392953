import type { Kept } from './kept';
import { bestOf, withEntry, type Ledger } from './ledger';
import { isUnfinished, newerPlay, type Play } from './play';
import { entriesOf, ledgersOf, withLedgers, type Records } from './records';
import type { Slot } from './slots';

/**
 * Copies of one ledger can part ways, as when a browser profile is cloned. Whatever a merge would
 * then drop from `before` is added back.
 */
function noLowerThan(before: Ledger | undefined, merged: Ledger): Ledger {
  if (!before) return merged;
  const { folded } = merged;
  const was = before.entries.reduce(withEntry, before.folded);
  const now = merged.entries.reduce(withEntry, folded);
  const topUp = (field: 'played' | 'wins' | 'helpedWins'): number =>
    folded[field] + Math.max(0, was[field] - now[field]);
  const keepsBest = JSON.stringify(bestOf(now.best, was.best)) === JSON.stringify(now.best);
  return {
    ...merged,
    folded: {
      played: topUp('played'),
      wins: topUp('wins'),
      helpedWins: topUp('helpedWins'),
      longestStreak: (was.longestStreak > now.longestStreak ? was : folded).longestStreak,
      best: keepsBest ? folded.best : bestOf(folded.best, was.best),
    },
  };
}

export function mergeRecords(records: Records, ledgers: readonly Ledger[]): Records {
  const merged = withLedgers(records, ledgers).ledgers;
  return {
    ...records,
    ledgers: merged.map((ledger, i) => noLowerThan(records.ledgers[i], ledger)),
  };
}

/** Whether the game has ended here, or may have: its result could be among the folded ones. */
function mayHaveEnded({ id, game }: Play, before: Records, after: Records): boolean {
  const entryIn = (records: Records) =>
    entriesOf(ledgersOf(records, game.suits)).find((entry) => entry.id === id);
  const entry = entryIn(after);
  if (entry?.outcome !== 'unfinished') return true;
  const own = ledgersOf(after, game.suits).find(({ device }) => device === after.device);
  return !!own && !!entryIn(before) && own.foldedUntil > entry.at;
}

/** Takes an unfinished game in, once the records are merged. It never displaces another. */
export function mergeGame(
  { slots, records }: Kept,
  play: Play,
  before: Records,
  current: Slot,
): 'taken' | 'known' | 'no-room' {
  if (!isUnfinished(play)) return 'known';
  const holder = slots.latest(({ id }) => id === play.id);
  if (holder?.value) {
    if (!isUnfinished(holder.value) || holder.value.revision >= play.revision) return 'known';
    slots.put(newerPlay(holder.value, play), holder);
    return 'taken';
  }
  if (play.ranked && mayHaveEnded(play, before, records.value ?? before)) return 'known';
  const free = [slots.own(play.game.suits), slots.spare(current)].find(
    (slot) => !slot.locked && !isUnfinished(slot.value),
  );
  if (free) slots.put(play, free);
  return free ? 'taken' : 'no-room';
}
