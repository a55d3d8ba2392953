// The list of games. A store cannot list its keys, so this is how a stored game is found.
import { score, view } from '@spider-solitaire/core';
import { LEVELS } from '@spider-solitaire/core/internal';
import * as v from 'valibot';
import { count, readVersioned, writeVersioned, type Format } from './format';
import {
  dailyMarkSchema,
  outcomeOf,
  OUTCOMES,
  startOf,
  type Outcome,
  type SavedGame,
} from './saved-game';

/** At this many, the player is asked before another game starts. */
export const MAX_UNFINISHED = 100;
/** Older finished games leave the list, and only their results stay. */
export const KEPT_FINISHED = 100;

const entrySchema = /* @__PURE__ */ v.object({
  id: v.string(),
  suits: v.picklist(LEVELS),
  /** Null for a game from position text. */
  deal: v.nullable(count),
  start: v.string(),
  /** When it was last played, as `Date.now()` gives it. */
  at: count,
  revision: count,
  outcome: v.picklist(OUTCOMES),
  score: v.number(),
  moves: count,
  timeMs: count,
  /** Finished runs, of eight. */
  runs: count,
  ranked: v.boolean(),
  unaided: v.boolean(),
  daily: dailyMarkSchema,
  isPractice: v.optional(v.boolean()),
  /** The entry stays a while, so that another tab does not bring the game back. */
  removed: v.optional(v.boolean()),
});
const listSchema = /* @__PURE__ */ v.object({
  /** In the order last played. No date decides it, since a system clock can be wrong. */
  games: v.array(entrySchema),
  /** The starts whose hidden cards the solver has seen for the player. */
  helped: v.array(v.string()),
});

export type ListEntry = v.InferOutput<typeof entrySchema>;
export type GameList = v.InferOutput<typeof listSchema>;

export function entryOf(saved: SavedGame): ListEntry {
  const { id, at, revision, timeMs, ranked, game } = saved;
  const { suits, deal, moves, done } = view(game);
  return {
    id,
    suits,
    deal,
    start: startOf(game),
    at,
    revision,
    outcome: outcomeOf(saved),
    score: score(game),
    moves,
    timeMs,
    runs: done.length,
    ranked,
    unaided: !!saved.unaided,
    daily: saved.daily,
    isPractice: saved.isPractice,
  };
}

/** A game only moves up: from unfinished to lost, and from either to a win, helped or not. */
export function rankOf(outcome: Outcome): number {
  return Math.min(OUTCOMES.indexOf(outcome), 2);
}

export function isUnfinished({ outcome }: ListEntry): boolean {
  return outcome === 'unfinished';
}

function mergeLists(stored: GameList, change: GameList): GameList {
  const byId = new Map(stored.games.map((entry) => [entry.id, entry]));
  for (const entry of change.games) {
    const known = byId.get(entry.id);
    const lead = known
      ? rankOf(entry.outcome) - rankOf(known.outcome) || entry.revision - known.revision
      : 1;
    if (lead > 0) byId.delete(entry.id);
    const newer = lead > 0 || (lead === 0 && entry.timeMs > known!.timeMs) ? entry : known!;
    byId.set(entry.id, entry.removed || known?.removed ? { ...newer, removed: true } : newer);
  }
  const games = [...byId.values()];
  const finished = games.filter((entry) => !isUnfinished(entry) && !entry.removed);
  const removed = games.filter((entry) => entry.removed);
  const tooOld = new Set([finished, removed].flatMap((some) => some.slice(0, -KEPT_FINISHED)));
  return {
    games: games.filter((entry) => !tooOld.has(entry)),
    helped: [...new Set([...stored.helped, ...change.helped])],
  };
}

export const listFormat: Format<GameList> = {
  read: (text) => readVersioned(listSchema, text),
  write: writeVersioned,
  merge: mergeLists,
  onlyGrows: true,
};
