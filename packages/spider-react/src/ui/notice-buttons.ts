// What the table's notices are made of.
import { view, whyNot, type Game } from '@spider-solitaire/core';
import { stepCount } from '@spider-solitaire/core/internal';
import type { ReactNode } from 'react';
import type { Mark } from '../board/marks';
import type { BoardMessage, NoticeButton, NoticeContent } from '../board/selection';
import type { Spider } from '../hook/spider';
import { joined, type Phrase } from '../messages/language';
import { tableText } from '../messages/table';
import { askForNewGame, askToRestart } from './navigation';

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

/** The ways on from a game's end that the host allows. The menu has Restart too, so it only stands in. */
export function waysOut(spider: Spider, game: Game): NoticeButton[] {
  const { hint, undo, otherGames, toolbar } = spider.features;
  return [
    hint &&
      stepCount(game) > 0 &&
      button('review', tableText('review'), () => spider.open('review')),
    undo &&
      !whyNot(game, { type: 'undo' }) &&
      button('undo', tableText('undo'), () => spider.dispatch({ type: 'undo' })),
    otherGames && button('new', tableText('newGame'), () => askForNewGame(spider)),
    !(otherGames && toolbar) && button('restart', tableText('restart'), () => askToRestart(spider)),
  ].flatMap((way) => way || []);
}

/** The ending of a lost game: why it is over, how far the player got, and what to do next. */
export function deadEndNotice(spider: Spider, game: Game, why: Phrase): TableNotice {
  const { done, columns } = view(game);
  const count = columns.flat().filter(({ face }) => !face).length;
  const [first, ...others] = waysOut(spider, game);
  return {
    text: joined([why, tableText('howFar', { runs: done.length, count })]),
    buttons: [{ ...first!, isMain: true }, ...others],
  };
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
