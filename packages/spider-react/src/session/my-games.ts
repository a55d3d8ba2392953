// What the dialogs ask about the player's games and records. None of it is in the first load.
import { newGame, type Game, type Suits } from '@spider-solitaire/core';
import { restarted } from '@spider-solitaire/core/internal';
import { dealOn, isDate } from '../storage/dates';
import { entryOf, isUnfinished, type ListEntry } from '../storage/game-list';
import { recordCells, summaryOf, type Summary } from '../storage/records';
import { playDaily } from './daily';
import type { Session, SpiderRecords } from './types';

export { MAX_UNFINISHED, type ListEntry } from '../storage/game-list';
export type { Summary } from '../storage/records';
export type { GameResult } from '../storage/results';

/**
 * Reads the list and the records, which `listGames`, `hasGameUnderWay` and `summarise` answer from.
 * With `localStorage` they are there when this returns. Otherwise `listVersion` changes as they come.
 */
export async function readGames(session: Session): Promise<void> {
  const library = session.getLibrary();
  await library.store.load(recordCells(library));
}

/** The unfinished games and the latest finished ones, the last played first. */
export function listGames(session: Session): ListEntry[] {
  const library = session.getLibrary();
  const { gameId } = session.getState();
  const listed = library.entries().filter(({ removed }) => !removed);
  // The entry of the game on the table is not rewritten at each move.
  const live = gameId === null ? undefined : library.game(gameId).value;
  const isLive = (entry: ListEntry): boolean => entry.id === gameId && isUnfinished(entry);
  const others = listed.filter((entry) => !isLive(entry)).reverse();
  if (!live || !listed.some(isLive)) return listed.reverse();
  return [{ ...entryOf(live), timeMs: session.elapsedMs() }, ...others];
}

/** Whether the store has failed to give the list, so that games may be missing from it. */
export function isListMissing(session: Session): boolean {
  const { hasFailed, text } = session.getLibrary().list;
  return !!hasFailed && text === undefined;
}

export function hasGameUnderWay(session: Session, suits: Suits): boolean {
  return listGames(session).some((entry) => isUnfinished(entry) && entry.suits === suits);
}

/** The records of one level, over this device and all imported ones. */
export function summarise(session: Session, suits: Suits): Summary {
  return summaryOf(session.getLibrary(), suits);
}

/** What a host may know of them, the last win included. */
export async function readRecords(session: Session, suits: Suits): Promise<SpiderRecords> {
  await session.flush();
  await readGames(session);
  const { played, wins, bestScore, fastestMs, fewestMoves, currentStreak, longestStreak } =
    summarise(session, suits);
  return { played, wins, bestScore, fastestMs, fewestMoves, currentStreak, longestStreak };
}

/** A listed game with its moves. Null if it cannot be read. */
export async function readGame(session: Session, id: string): Promise<Game | null> {
  const library = session.getLibrary();
  const cell = library.game(id);
  await library.store.load([cell]);
  return cell.value?.game ?? null;
}

/** Goes back to an unfinished game. Resolves to false if it cannot be read. */
export async function resumeGame(session: Session, id: string): Promise<boolean> {
  session.resumeGame(id);
  return !!(await readGame(session, id)) || session.getState().gameId === id;
}

/** Plays a finished game's cards again, as a new game. Resolves to false if they cannot be read. */
export async function retryGame(session: Session, id: string): Promise<boolean> {
  const { suits, deal, daily } = session.getLibrary().entry(id) ?? {};
  if (suits && daily && isDate(daily.date) && dealOn(daily.date, suits) === deal) {
    playDaily(session, daily.date, suits);
    return true;
  }
  const game = suits && deal ? newGame({ suits, deal }) : await readGame(session, id);
  if (game) session.openGame(restarted(game));
  return !!game;
}
