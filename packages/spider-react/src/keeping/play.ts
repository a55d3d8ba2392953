import * as v from 'valibot';
import { restarted, type Game } from '#core/rules/game';
import { isWon } from '#core/rules/table';
import type { Result } from '#core/text/result';
import { loadGame, saveGame } from '#core/text/save';
import { check, count, newId, versioned } from './format';

const playSchema = /* @__PURE__ */ v.object({
  /** Names the game in the records. A restart keeps it. */
  id: v.string(),
  /** When it was last played or entered. */
  at: count,
  /** Actions and restarts so far: of two copies, the higher is the newer. */
  revision: count,
  restarts: count,
  timeMs: count,
  helped: v.boolean(),
  /** Whether it goes into the records. */
  ranked: v.boolean(),
});

/** A game, and what is kept beside it. */
export interface Play extends Readonly<v.InferOutput<typeof playSchema>> {
  readonly game: Game;
}

export function newPlay(game: Game, helped = false): Play {
  // Moves made elsewhere had no clock on them, and could have had any help.
  const ranked = game.deal !== null && game.moves === 0;
  return { id: newId(), at: 0, revision: 0, restarts: 0, timeMs: 0, helped, ranked, game };
}

export function isOver({ game }: Play): boolean {
  return isWon(game.table);
}

/** Whether it has been acted on here and is not won. */
export function isUnfinished(play: Play | undefined): boolean {
  return !!play?.revision && !isOver(play);
}

export function isUnderWay(play: Play | undefined): boolean {
  return isUnfinished(play) && play!.game.moves > 0;
}

export function haveSameStart(a: Game, b: Game): boolean {
  return saveGame(restarted(a)) === saveGame(restarted(b));
}

export function readPlay(data: unknown): Result<Play> {
  const play = check(playSchema, data);
  if (!play.ok) return play;
  const game = loadGame(JSON.stringify((data as { game?: unknown }).game));
  return game.ok ? { ok: true, value: { ...play.value, game: game.value } } : game;
}

export function writePlay({ game, ...rest }: Play): string {
  // The save is JSON already, and quoting a long history again would slow every move.
  return `${versioned(rest).slice(0, -1)},"game":${saveGame(game)}}`;
}

/** The newer of two copies of one game. Help taken in either one counts. */
export function newerPlay(mine: Play, theirs: Play): Play {
  const newer = mine.revision > theirs.revision ? mine : theirs;
  const game = saveGame(mine.game) === saveGame(newer.game) ? mine.game : newer.game;
  return { ...newer, game, helped: mine.helped || theirs.helped };
}
