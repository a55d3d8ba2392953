// Stored games of version 1, and the entries of their list. Release 1.0 wrote no optional field.
import { gameAt, saveGame, status, view, type Game, type Suits } from '@spider-solitaire/core';
import { dealOn, isDate, localDate, stepCount } from '@spider-solitaire/core/internal';
import * as v from 'valibot';
import { checked, count, migrated, whole } from '../format';
import { EMPTY_LIBRARY, merge, type Library } from '../library';
import { orderAfter } from '../order';
import { isWin, RESTART, UNDO, newSavedGame, replay } from '../saved-game';
import type { Purpose, SavedGame } from '../saved-game';

export const VERSION_1 = { version: 1 };

const flag = v.optional(v.boolean(), false);

/** What a stored game and its entry in the list both have. */
export const oldFields = {
  /** A second line of play has the first one's id, `~` and more. */
  id: v.string(),
  at: count,
  /** Actions and restarts so far. */
  revision: count,
  timeMs: count,
  ranked: v.boolean(),
  unaided: flag,
  daily: v.optional(v.object({ date: v.string(), onTime: v.boolean() })),
  isPractice: flag,
};

const oldGameSchema = v.object({
  ...oldFields,
  restarts: v.pipe(
    count,
    v.check((restarts) => restarts <= 100_000),
  ),
  helped: v.boolean(),
  givenUp: flag,
  challenge: v.optional(v.object({ link: v.string(), score: whole })),
  game: v.unknown(),
});
type OldFields = Omit<v.InferOutput<typeof oldGameSchema>, 'game'>;

export interface OldGame extends Pick<OldFields, 'revision' | 'helped' | 'challenge'> {
  saved: SavedGame;
}

export const gameIdOf = (lineId: string): string => lineId.split('~')[0]!;

/** A day's deal also counted as that day's challenge if it was last played on that day. */
export function dailyPurpose(
  { at, daily, ranked }: Pick<OldFields, 'at' | 'daily' | 'ranked'>,
  { suits, deal }: { suits: Suits; deal: number | null },
): Purpose | undefined {
  const lastPlayed = at < Date.UTC(9999, 0) ? { date: localDate(at), onTime: true } : undefined;
  const mark = [lastPlayed, daily].find(
    (each) => each && isDate(each.date) && dealOn(each.date, suits) === deal,
  );
  return mark && ranked ? { type: 'daily', ...mark } : undefined;
}

function purposeOf(old: OldFields, game: Game): Purpose {
  const table = view(game);
  if (!old.isPractice) {
    return dailyPurpose(old, table) ?? { type: table.deal === null ? 'chosen' : 'level' };
  }
  // The moves that it began with are those that no action here made. A restart went back to none.
  const inherited = old.restarts > 0 ? 0 : table.moves - old.revision + Number(old.givenUp);
  const step = Math.max(0, Math.min(inherited, stepCount(game)));
  return { type: 'practice', from: saveGame(gameAt(game, step)) };
}

function historyOf({ save }: SavedGame): { all: string; onTable: string } {
  const { history, cursor } = JSON.parse(save) as { history: string; cursor: number };
  return { all: history, onTable: history.slice(0, 2 * cursor) };
}

/** Throws a FormatError. */
export function readOldGame(data: unknown): OldGame {
  const old = checked(oldGameSchema, migrated(VERSION_1, data));
  const { at, revision, timeMs, ranked, unaided, helped, challenge } = old;
  const game = replay(JSON.stringify(old.game));
  const saved = newSavedGame(game, purposeOf(old, game));
  // No log was kept, so this is the shortest that leads to the save.
  const { all, onTable } = historyOf(saved);
  const undos = UNDO.repeat((all.length - onTable.length) / 2);
  const log = revision > 0 ? RESTART.repeat(old.restarts) + all + undos : '';
  const ending = status(game) === 'won' ? (helped ? 'helped' : 'won') : undefined;
  const outcome = ending ?? (old.givenUp ? 'lost' : 'unfinished');
  const id = gameIdOf(old.id);
  return {
    saved: { ...saved, id, ranked, unaided, outcome, timeMs, at, order: at, log },
    revision,
    helped,
    challenge,
  };
}

/** Release 1.0 had put a win in its own records already. */
export function asOfFirstRelease(old: OldGame): OldGame {
  return { ...old, saved: { ...old.saved, ranked: old.saved.ranked && !isWin(old.saved) } };
}

/**
 * Two old copies of one line can have logs that differ, so their steps decide which was played on
 * from which. Undefined for a copy that adds nothing.
 */
function placed(copy: SavedGame, known: Library): SavedGame | undefined {
  const lines = known.games.get(copy.id) ?? [];
  const hasLeftTheList = known.results.has(copy.id) || known.dropped.has(copy.id);
  if (lines.length === 0) return hasLeftTheList ? undefined : copy;
  if (lines.some(({ log }) => copy.log.startsWith(log) || log.startsWith(copy.log))) return copy;

  const holds = (one: SavedGame, other: SavedGame): boolean =>
    historyOf(one).all.startsWith(historyOf(other).onTable);
  const isOlder = (line: SavedGame): boolean =>
    holds(line, copy) || (line.outcome !== 'unfinished' && !isWin(copy) && copy.at <= line.at);
  if (lines.some(isOlder)) return undefined;
  const behind = lines.find((line) => line.at < copy.at && holds(copy, line));
  return behind ? { ...copy, log: behind.log + copy.log } : copy;
}

/** What these games add to `known`. They are in the order last played. */
export function fromOldGames(games: readonly OldGame[], known: Library): Library {
  let library = EMPTY_LIBRARY;
  let last: SavedGame[] = [];
  for (const { saved, revision, helped, challenge } of games) {
    const line = { ...saved, order: orderAfter(last, saved.at) };
    const taken = revision > 0 ? placed(line, known) : undefined;
    last = [line];
    library = merge(library, {
      games: taken && new Map([[taken.id, [taken]]]),
      helped: new Map(helped ? [[saved.start, true]] : []),
      challenges: challenge && new Map([[saved.start, { ...challenge, order: saved.at }]]),
    });
  }
  return library;
}
