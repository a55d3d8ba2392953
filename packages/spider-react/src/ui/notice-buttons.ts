// What the table's notices are made of.
import { whyNot, type Game } from '@spider-solitaire/core';
import { stepCount } from '@spider-solitaire/core/internal';
import type { ReactNode } from 'react';
import type { Mark } from '../board/marks';
import type { BoardMessage, NoticeButton, NoticeContent } from '../board/selection';
import type { Spider } from '../hook/spider';
import type { Phrase } from '../messages/language';
import { tableText } from '../messages/table';
import { askForNewGame, askSolver, askToRestart } from './navigation';

/** A notice, with what it points at on the table. */
export interface TableNotice extends NoticeContent {
  marks?: readonly Mark[];
  overlay?: ReactNode;
  /** A message that it says more about, and so shows in place of. */
  replaces?: BoardMessage;
}

export const button = (action: string, label: Phrase, run: () => void): NoticeButton => ({
  action,
  label,
  run,
});

/** The ways out of a lost position that the host allows, from the mildest. */
export function waysOut(
  spider: Spider,
  game: Game,
  without: readonly string[] = [],
): NoticeButton[] {
  const { features } = spider;
  const canUndo = features.undo && !whyNot(game, { type: 'undo' });
  return [
    canUndo && button('undo', tableText('undo'), () => spider.dispatch({ type: 'undo' })),
    canUndo &&
      features.solver &&
      button('take-back', tableText('takeMeBack'), () => askSolver(spider, 'rewind')),
    features.hint &&
      stepCount(game) > 0 &&
      button('review', tableText('review'), () => spider.open('review')),
    button('restart', tableText('restart'), () => askToRestart(spider)),
    features.otherGames && button('new', tableText('newGame'), () => askForNewGame(spider)),
  ].filter((way): way is NoticeButton => !!way && !without.includes(way.action));
}

/** Some browsers remember that a script failed, and ask for it again only after a reload. */
export function loadFailedNotice(retry: () => void, onClose: () => void): NoticeContent {
  const buttons = [
    button('retry', tableText('retry'), retry),
    button('reload', tableText('reload'), () => location.reload()),
  ];
  return { text: tableText('loadFailed'), buttons, onClose };
}

/** Says on the board that a script did not load. */
export function offerToLoadAgain(
  onMessage: Spider['boardProps']['onMessage'],
  load: () => void,
): void {
  const dismiss = (): void => onMessage(null);
  function retry(): void {
    dismiss();
    load();
  }
  onMessage({ ...loadFailedNotice(retry, dismiss), kind: 'info' });
}
