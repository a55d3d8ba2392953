// The library as the interface sees it. Each answer is worked out when it is first asked for.
import type { Game, Suits } from '@spider-solitaire/core';
import { localDate } from '@spider-solitaire/core/internal';
import { summariseDaily, type SpiderDaily } from '../storage/daily';
import { fingerprint, unlessFaulty } from '../storage/format';
import { dailyResultOf, listedGames, recordsOf, type Library } from '../storage/library';
import { byOrder } from '../storage/order';
import type { SpiderRecords } from '../storage/records';
import {
  isUnderWay,
  isUnfinished,
  listedLines,
  replay,
  type Outcome,
  type Purpose,
  type SavedGame,
} from '../storage/saved-game';

/** One of the player's games, without its cards. */
export interface GameSummary {
  id: string;
  suits: Suits;
  /** Null for a game from position text. */
  deal: number | null;
  /** The same for all games that began with the same cards. */
  start: string;
  purpose: Purpose;
  /** A friend's win of the same cards: the text of its link, and its score. */
  challenge?: { link: string; score: number };
  outcome: Outcome;
  /** Whether the player has made an action in it, and it has not ended. */
  isUnderWay: boolean;
  score: number;
  moves: number;
  /** Finished runs, of eight. */
  runs: number;
  /** The clock as last saved. */
  timeMs: number;
  /** When it was last played, as `Date.now()` gives it. */
  at: number;
  /** Whether it goes into the records. */
  ranked: boolean;
  /** No undo, restart or hint so far. */
  unaided: boolean;
}

/** The player's games and records at one moment. A change to them makes a new object. */
export interface SpiderLibrary {
  /** False while the store has not answered, so that games and results may be missing. */
  isComplete: boolean;
  /** The unfinished games and the latest finished ones, the last played first. */
  games(): GameSummary[];
  /** A listed game with its moves. Null if there is none that can be read. */
  game(id: string): Game | null;
  /** Whether a win of the cards with this `start` would be helped. */
  isHelped(start: string): boolean;
  records(suits: Suits): SpiderRecords;
  /** `today` is a date as `YYYY-MM-DD`, and by default the device's own. */
  daily(today?: string): SpiderDaily;
}

/** The lines of play of one game need ids of their own only while several are listed. */
export function lineId({ games }: Library, { id, log }: SavedGame): string {
  return listedLines(games.get(id) ?? []).length > 1 ? `${id}~${fingerprint(log)}` : id;
}

/** The line with that id. If it has been played on since, the game's latest. */
export function findLine(library: Library, id: string): SavedGame | undefined {
  const lines = listedLines(library.games.get(String(id).split('~')[0]!) ?? []).sort(byOrder);
  const latest = lines.filter(isUnfinished).at(-1) ?? lines.at(-1);
  return lines.find((line) => lineId(library, line) === id) ?? latest;
}

export function summaryOf(library: Library, saved: SavedGame): GameSummary {
  const { suits, deal, start, purpose, outcome, score, moves, runs, timeMs, at } = saved;
  const friend = purpose.type === 'practice' ? undefined : library.challenges.get(start);
  return {
    id: lineId(library, saved),
    suits,
    deal,
    start,
    purpose,
    ...(friend && { challenge: { link: friend.link, score: friend.score } }),
    outcome,
    isUnderWay: isUnderWay(saved),
    score,
    moves,
    runs,
    timeMs,
    at,
    ranked: saved.ranked,
    unaided: saved.unaided,
  };
}

function remembered<Key, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => known.get(key) ?? known.set(key, work(key)).get(key)!;
}

export function viewLibrary(library: Library, isComplete: boolean): SpiderLibrary {
  const daily = remembered((today: string) => {
    const underWay = listedGames(library).filter((saved) => isUnfinished(saved) && saved.ranked);
    const attempts = underWay.flatMap((saved) => dailyResultOf(saved) ?? []);
    return summariseDaily([...library.daily.values(), ...attempts], today);
  });
  return {
    isComplete,
    games: remembered<void, GameSummary[]>(() =>
      listedGames(library).map((saved) => summaryOf(library, saved)),
    ),
    game(id): Game | null {
      const saved = findLine(library, id);
      return (saved && unlessFaulty(() => replay(saved.save), Boolean)) ?? null;
    },
    isHelped: (start) => library.helped.has(start),
    records: remembered((suits: Suits) => recordsOf(library, suits)),
    daily: (today = localDate(Date.now())) => daily(today),
  };
}
