// Which game a command leads to. Each choice is a list of candidates, the best first.
import {
  newGame,
  view,
  type Game,
  type Grade,
  type pickDeal,
  type Suits,
} from '@spider-solitaire/core';
import { MAX_DEAL, STARTERS, winnableDeal } from '@spider-solitaire/core/internal';
import { isUnfinished, type ListEntry } from '../storage/game-list';
import type { Bookmark, Library } from '../storage/library';
import {
  newSavedGame,
  outcomeOf,
  readSavedGame,
  startOf,
  type SavedGame,
} from '../storage/saved-game';

export interface Choice {
  /** Stored games to resume, if they turn out to be there and unfinished. */
  candidates(): (Bookmark | undefined)[];
  /** The game to start when none does. */
  otherwise?(): Game;
  /** It was picked by its cards, so it is not its level's game until it is played. */
  isVisit?: boolean;
  /** It takes another game's place, so the limit of unfinished games does not hold it up. */
  isReplacement?: boolean;
  /** What the game from `otherwise` is: a day's challenge, a friend's, or practice. */
  marks?: Pick<SavedGame, 'daily' | 'challenge' | 'isPractice'>;
}

function latestUnfinished(library: Library, test: (entry: ListEntry) => boolean): ListEntry[] {
  return library
    .entries()
    .filter((entry) => isUnfinished(entry) && !entry.isPractice && test(entry))
    .reverse();
}

function unplayedGame(bookmark: Bookmark | undefined): SavedGame | undefined {
  const read = bookmark?.unplayed ? readSavedGame(bookmark.unplayed) : undefined;
  return read?.ok ? read.value : undefined;
}

/** Holds core's `pickDeal` once the grades have loaded. Until then the starters stand in. */
export const graded: { pickDeal?: typeof pickDeal } = {};

export function chosenGrade(library: Library): Grade | undefined {
  const { grade, anyDeal } = library.chosenSettings();
  return anyDeal || grade === 'any' ? undefined : grade;
}

function dealNumber(library: Library, suits: Suits, random: number): number {
  if (library.chosenSettings().anyDeal) return 1 + Math.floor(random * MAX_DEAL);
  // With no game to go back to, this is a new player's first.
  const grade = chosenGrade(library) ?? (library.current.value ? undefined : 'easy');
  if (!grade) return winnableDeal(suits, random);
  const starters = STARTERS[grade];
  return (
    graded.pickDeal?.({ suits, grade, random }) ?? starters[Math.floor(random * starters.length)]!
  );
}

export function newDeal(library: Library, suits: Suits): Game {
  return newGame({ suits, deal: dealNumber(library, suits, Math.random()) });
}

/** The level's last game, or else its latest unfinished one, or else a new deal. */
export function levelChoice(library: Library, suits: Suits): Choice {
  return {
    candidates: () => [
      library.current.value?.[suits],
      ...latestUnfinished(library, (entry) => entry.suits === suits),
    ],
    otherwise: () => newDeal(library, suits),
  };
}

/** The game that was on the table. If that has ended, its level goes on. */
export function lastChoice(library: Library, defaultSuits: Suits): Choice {
  const table = (): Bookmark | undefined => library.current.value?.table;
  function level(): Choice {
    const id = table()?.id;
    const entry = id ? library.entry(id) : library.entries().at(-1);
    return levelChoice(library, entry?.suits ?? defaultSuits);
  }
  return {
    candidates: () => [table(), ...level().candidates()],
    otherwise: () => level().otherwise!(),
  };
}

/** The unfinished game from the same start, or else this one. */
export function visitChoice(library: Library, game: Game): Choice {
  const start = startOf(game);
  return {
    candidates() {
      // Another tab may have this very table open, and the two should stay one game.
      const table = library.current.value?.table;
      const { game: open, isPractice } = unplayedGame(table) ?? {};
      const isSame = open && startOf(open) === start && view(open).moves + view(game).moves === 0;
      return [
        ...latestUnfinished(library, (entry) => entry.start === start),
        isSame && !isPractice ? table : undefined,
      ];
    },
    otherwise: () => game,
    isVisit: true,
  };
}

/** Whether the list says that the game has ended. */
export function hasEnded(library: Library, id: string): boolean {
  const entry = library.entry(id);
  return !!entry && !isUnfinished(entry);
}

/** The candidate's game, once its key has been read. Undefined if it cannot be played. */
export function playable(library: Library, candidate: Bookmark): SavedGame | undefined {
  const { id } = candidate;
  const { value, isLocked } = library.game(id);
  if (isLocked) return undefined;
  if (value) {
    if (outcomeOf(value) === 'unfinished') return value;
    // The page was closed before the list heard of its end.
    library.put(value);
    return undefined;
  }
  const { suits, deal } = library.entry(id) ?? {};
  // A listed game whose moves are gone begins again.
  const again = suits && deal ? { ...newSavedGame(newGame({ suits, deal })), id } : undefined;
  const saved = unplayedGame(candidate) ?? again;
  return saved && outcomeOf(saved) === 'unfinished' ? saved : undefined;
}
