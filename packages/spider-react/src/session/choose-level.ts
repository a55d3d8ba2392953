// What the difficulty dialog does. None of it is in the first load.
import { gradeOf, view, type Suits } from '@spider-solitaire/core';
import { LEVELS } from '@spider-solitaire/core/internal';
import { isUnfinished } from '../storage/game-list';
import type { Settings } from '../storage/settings';
import { chosenGrade, graded, newDeal } from './choose-game';
import { pickDeal } from './grades';
import type { Session } from './types';

export function chooseGrade(session: Session, grade: Settings['grade']): void {
  const library = session.getLibrary();
  graded.pickDeal = pickDeal;
  // A deal that waits at a level, never played, would have the grade from before.
  for (const suits of LEVELS) {
    const id = library.current.value?.[suits]?.id;
    if (id && !library.entry(id)) library.store.change(library.current, { [suits]: undefined });
  }
  session.changeSettings(grade === 'any' ? { grade } : { grade, anyDeal: false });
}

/**
 * Goes to the level's game, and gives nothing up. With `isNewGrade` the player has just asked for
 * a grade, and gets a game of it. From a daily challenge or practice, its own level leads to an ordinary game.
 */
export function chooseLevel(session: Session, suits: Suits, isNewGrade: boolean): void {
  const library = session.getLibrary();
  const { game, daily, isPractice } = session.getState();
  const table = view(game!);
  const grade = chosenGrade(library);
  const fits = (deal: number | null): boolean => !grade || gradeOf(suits, deal ?? 0) === grade;

  const isHere = table.suits === suits;
  const isUntouched = isHere && table.moves === 0 && !session.wouldGiveUp();
  const wantsOther =
    (isHere && (daily || isPractice)) || (isUntouched ? !fits(table.deal) : isNewGrade && grade);
  if (!wantsOther) return session.switchLevel(suits);

  const underWay = library.entries().filter((one) => isUnfinished(one) && one.suits === suits);
  const kept = underWay
    .filter((one) => !one.daily && !one.isPractice && (!isNewGrade || fits(one.deal)))
    .at(-1);
  if (kept) session.resumeGame(kept.id);
  else if (underWay.length === 0 && !session.wouldGiveUp(suits)) session.newGame(suits);
  else session.openGame(newDeal(library, suits));
}
