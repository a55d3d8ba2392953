// One game as it is stored, and how two copies of it are told apart and merged.
import {
  loadGame,
  saveGame,
  status,
  stepsOf,
  view,
  type Game,
  type Result,
} from '@spider-solitaire/core';
import { restarted } from '@spider-solitaire/core/internal';
import * as v from 'valibot';
import { count, fingerprint, readVersioned, writeVersioned, type Format } from './format';

const flag = /* @__PURE__ */ v.optional(v.boolean());

/** Which day's challenge a game is. */
export interface DailyMark {
  /** As `YYYY-MM-DD`. */
  date: string;
  /** It was begun on that date, and so counts for the streak. */
  onTime: boolean;
}

export const dailyMarkSchema = /* @__PURE__ */ v.optional(
  v.object({ date: v.string(), onTime: v.boolean() }),
);

// Release 1.0 wrote the same fields, less the optional ones.
const savedGameSchema = /* @__PURE__ */ v.object({
  /** A restart keeps it. A second line of play of one game has that game's id, `~` and more. */
  id: v.string(),
  /** When it was last played, by the system clock. */
  at: count,
  /** Actions and restarts so far: of two copies, the higher is the newer. */
  revision: count,
  restarts: count,
  timeMs: count,
  helped: v.boolean(),
  /** Whether it goes into the records. */
  ranked: v.boolean(),
  /** No undo, restart or hint so far. */
  unaided: flag,
  givenUp: flag,
  /** It came from a backup or from release 1.0, and has not been played here since. */
  isCopy: flag,
  daily: dailyMarkSchema,
  /** It was begun from a review, by "Try again from here". */
  isPractice: flag,
  /** A friend's win of these cards: its link's text, and the score that replaying it gave. */
  challenge: v.optional(v.object({ link: v.string(), score: v.number() })),
  game: v.unknown(),
});

export interface SavedGame extends Readonly<v.InferOutput<typeof savedGameSchema>> {
  readonly game: Game;
}

export const OUTCOMES = ['unfinished', 'lost', 'helped', 'won'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export function newSavedGame(game: Game, helped = false, marks?: Partial<SavedGame>): SavedGame {
  const { deal, moves } = view(game);
  return {
    // A host's tests may fix Math.random to choose the deal, and two games must still differ.
    id: crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36),
    at: Date.now(),
    revision: 0,
    restarts: 0,
    timeMs: 0,
    helped,
    // Moves made elsewhere had no clock on them, and could have had any help.
    ranked: deal !== null && moves === 0 && !marks?.isPractice,
    unaided: true,
    ...marks,
    game,
  };
}

export function isWon({ game }: SavedGame): boolean {
  return status(game) === 'won';
}

export function outcomeOf(saved: SavedGame): Outcome {
  if (isWon(saved)) return saved.helped ? 'helped' : 'won';
  return saved.givenUp ? 'lost' : 'unfinished';
}

/** Whether it has been played here, and has not ended. */
export function isUnderWay(saved: SavedGame): boolean {
  return saved.revision > 0 && outcomeOf(saved) === 'unfinished';
}

/** The id that the records know a game by, which all its lines of play share. */
export function recordId(id: string): string {
  return id.split('~')[0]!;
}

/** Names the cards that a game began with. */
export function startOf(game: Game): string {
  const { suits, deal } = view(game);
  return deal === null ? fingerprint(saveGame(restarted(game))) : `${suits}:${deal}`;
}

/** Whether `later` is what playing on from `earlier` could have given, with no step taken back. */
export function continues(later: SavedGame, earlier: SavedGame): boolean {
  const steps = ({ game }: SavedGame): string => JSON.stringify(stepsOf(game)).slice(0, -1);
  return later.revision >= earlier.revision && steps(later).startsWith(steps(earlier));
}

/** The game as a second line of play, under an id that every tab would give it. */
export function asSecondLine(saved: SavedGame): SavedGame {
  return { ...saved, id: `${recordId(saved.id)}~${fingerprint(saveGame(saved.game))}` };
}

/** Whether `change` is further on than `stored`. A win is as far as a game goes. */
export function isFurther(change: SavedGame, stored: SavedGame): boolean {
  return !isWon(stored) && (isWon(change) || change.revision > stored.revision);
}

function mergeCopies(stored: SavedGame, change: SavedGame): SavedGame {
  if (stored === change) return stored;
  const isSame =
    stored.revision === change.revision && saveGame(stored.game) === saveGame(change.game);
  const further = isFurther(change, stored) ? change : stored;
  return {
    ...further,
    // The table keeps its very game, and the longer clock.
    ...(isSame && { game: change.game, timeMs: Math.max(stored.timeMs, change.timeMs) }),
    helped: stored.helped || change.helped,
    unaided: stored.unaided && change.unaided,
    daily: stored.daily ?? change.daily,
    challenge: change.challenge ?? stored.challenge,
    givenUp: stored.givenUp || change.givenUp,
  };
}

export function readSavedGame(text: string): Result<SavedGame> {
  const saved = readVersioned(savedGameSchema, text);
  if (!saved.ok) return saved;
  const game = loadGame(JSON.stringify(saved.value.game));
  return game.ok ? { ok: true, value: { ...saved.value, game: game.value } } : game;
}

export function writeSavedGame(saved: SavedGame): string {
  // The fields go in the schema's order, so that equal games are equal text.
  const names = Object.keys(savedGameSchema.entries).slice(0, -1) as (keyof SavedGame)[];
  const fields = writeVersioned(Object.fromEntries(names.map((name) => [name, saved[name]])));
  // The save is JSON already, and quoting a long history again would slow every move.
  return `${fields.slice(0, -1)},"game":${saveGame(saved.game)}}`;
}

export const savedGameFormat: Format<SavedGame> = {
  read: readSavedGame,
  write: writeSavedGame,
  merge: mergeCopies,
  onlyGrows: true,
};
