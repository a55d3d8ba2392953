// Which game a command leads to: one from the library, or a new one. Nothing here changes anything.
import { gradeOf, newGame, pickDeal, saveGame, view } from '@spider-solitaire/core';
import type { Game, Grade, Suits } from '@spider-solitaire/core';
import { addDays, dealOn, localDate, MAX_DEAL } from '@spider-solitaire/core/internal';
import type { SpiderSettings } from '../settings';
import { listedGames, type Library } from '../storage/library';
import { byOrder } from '../storage/order';
import { isUnfinished, newSavedGame, startOf } from '../storage/saved-game';
import type { Purpose, SavedGame } from '../storage/saved-game';

export const isPractice = ({ purpose }: SavedGame): boolean => purpose.type === 'practice';

/** The last played first. */
export function unfinishedGames(library: Library): SavedGame[] {
  return listedGames(library).filter(isUnfinished);
}

/** The game last on the table at that level, if nobody has played it. */
function unplayedAt({ opened, games, dropped }: Library, suits: Suits): SavedGame | undefined {
  const { id = '', unplayed } = opened.get(String(suits)) ?? {};
  return unplayed && isUnfinished(unplayed) && !games.has(id) && !dropped.has(id)
    ? unplayed
    : undefined;
}

function lastOpened({ opened }: Library): { id: string; suits: Suits } | undefined {
  const [level, last] = [...opened].sort(([, a], [, b]) => byOrder(a, b)).at(-1) ?? [];
  return last && { id: last.id, suits: Number(level) as Suits };
}

/** The game that was last on the table in any tab, unless it has ended. */
export function lastOnTable(library: Library): SavedGame | undefined {
  const last = lastOpened(library);
  if (!last) return unfinishedGames(library)[0];
  return (
    unfinishedGames(library).find(({ id }) => id === last.id) ?? unplayedAt(library, last.suits)
  );
}

function chosenGrade({ grade, anyDeal }: SpiderSettings): Grade | undefined {
  return anyDeal || grade === 'any' ? undefined : grade;
}

export function newDeal(library: Library, settings: SpiderSettings, suits: Suits): SavedGame {
  const random = Math.random();
  const isFirstGame = library.opened.size + library.games.size === 0;
  const grade = chosenGrade(settings) ?? (isFirstGame ? 'easy' : undefined);
  const deal = settings.anyDeal
    ? 1 + Math.floor(random * MAX_DEAL)
    : pickDeal({ suits, grade, random });
  return newSavedGame(newGame({ suits, deal }), { type: 'level' });
}

export interface LevelOptions {
  /** Passes over a daily challenge and practice. */
  isOrdinary?: boolean;
  /** Passes over a game under way that is not of the grade in the settings, or random if they ask for that. */
  isOfGrade?: boolean;
}

/** The level's game under way, or else the deal that waits there, or else a new one. */
export function levelGame(
  library: Library,
  settings: SpiderSettings,
  suits: Suits,
  { isOrdinary, isOfGrade }: LevelOptions = {},
  onTable?: SavedGame,
): SavedGame {
  const grade = chosenGrade(settings);
  function fits(saved: SavedGame | undefined): boolean {
    if (saved?.suits !== suits || !isUnfinished(saved)) return false;
    const { type } = saved.purpose;
    if (type === 'practice' ? isOrdinary || saved !== onTable : isOrdinary && type === 'daily') {
      return false;
    }
    const needsGrade = isOfGrade || (type === 'level' && saved.log === '');
    const own = gradeOf(suits, saved.deal ?? 0);
    // Only a deal that is proved winnable has a grade.
    if (isOfGrade && settings.anyDeal !== !own) return false;
    return !needsGrade || !grade || own === grade;
  }
  const unplayed = onTable?.suits === suits && !onTable.log ? onTable : unplayedAt(library, suits);
  // A friend's challenge is not in My games until it is played, so its level must lead back to it.
  const isKept = unplayed && (library.challenges.has(unplayed.start) || isPractice(unplayed));
  const candidates = [
    onTable?.log ? onTable : undefined,
    isKept ? unplayed : undefined,
    ...unfinishedGames(library),
    unplayed,
  ];
  return candidates.find(fits) ?? newDeal(library, settings, suits);
}

/** The game to come back to. If the last on the table has ended, its level goes on. */
export function lastGame(library: Library, settings: SpiderSettings, orElse: Suits): SavedGame {
  const suits = (lastOpened(library) ?? listedGames(library)[0])?.suits ?? orElse;
  return lastOnTable(library) ?? levelGame(library, settings, suits);
}

/**
 * The one rule of the daily challenge. A game is on time unless its date was over when it began.
 * The cards of today and of tomorrow, which has come in some time zone, are known however they are
 * opened. `earlier` has other dates that they may belong to.
 */
function purposeOf(game: Game, earlier: readonly string[]): Purpose {
  const { suits, deal, moves } = view(game);
  const today = localDate(Date.now());
  const date = [...earlier, today, addDays(today, 1)].find((each) => dealOn(each, suits) === deal);
  return date && moves === 0 ? { type: 'daily', date, onTime: date >= today } : { type: 'chosen' };
}

const dateOf = (purpose: Purpose): string => (purpose.type === 'daily' ? purpose.date : '');

/** The unfinished game with these cards, or else a new one. With `mustMatch`, only of the same date. */
export function chosenGame(
  library: Library,
  game: Game,
  earlier: readonly string[] = [],
  mustMatch = false,
): SavedGame {
  const [start, purpose] = [startOf(game), purposeOf(game, earlier)];
  const hasSameDate = (saved: SavedGame): boolean => dateOf(saved.purpose) === dateOf(purpose);
  const underWay = unfinishedGames(library).find(
    (saved) => saved.start === start && !isPractice(saved) && (!mustMatch || hasSameDate(saved)),
  );
  // Another tab may have this very table open, and the two should stay one game.
  const open = unplayedAt(library, view(game).suits);
  const isSame =
    open?.save === saveGame(game) &&
    !isPractice(open) &&
    (purpose.type !== 'daily' || hasSameDate(open));
  return underWay ?? (isSame ? open : newSavedGame(game, purpose));
}

/** The same for cards that stay in the address, where a reload returns to practice with them too. */
export function linkedGame(library: Library, game: Game, earlier?: readonly string[]): SavedGame {
  const last = lastOnTable(library);
  const isPractising = last && isPractice(last) && last.start === startOf(game);
  return isPractising ? last : chosenGame(library, game, earlier);
}
