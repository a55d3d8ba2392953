// Takes in a game from elsewhere: a backup, or a tab that runs release 1.0.
import { saveGame } from '@spider-solitaire/core';
import type { Library } from './library';
import { asSecondLine, continues, outcomeOf, recordId, type SavedGame } from './saved-game';

/** The ids of every listed line of play of a game. Read them before `placeFor`. */
export function linesOf(library: Library, id: string): string[] {
  const listed = library.entries().filter((entry) => recordId(entry.id) === recordId(id));
  return [...new Set([id, ...listed.map((entry) => entry.id)])];
}

/**
 * The game under the id that it should have here, so that it replaces no play. Undefined if all its
 * moves are here already.
 */
export function placeFor(library: Library, incoming: SavedGame): SavedGame | undefined {
  const saved = { ...incoming, isCopy: true };
  const lines = linesOf(library, saved.id).flatMap((id) => library.game(id).value ?? []);
  if (lines.some((line) => holds(line, saved))) return undefined;
  const behind = lines.find(
    (line) =>
      outcomeOf(line) === 'unfinished' &&
      line.revision < saved.revision + Number(outcomeOf(saved) === 'lost') &&
      (line.isCopy || continues(saved, line)),
  );
  if (behind) return { ...saved, id: behind.id };
  const isTaken = library.game(saved.id).value || library.entry(saved.id)?.removed;
  const placed = isTaken ? asSecondLine(saved) : saved;
  return isTaken && library.entry(placed.id) ? undefined : placed;
}

function holds(line: SavedGame, saved: SavedGame): boolean {
  return saveGame(line.game) === saveGame(saved.game) || continues(line, saved);
}
