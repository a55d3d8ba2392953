// The notices about the state of the game and its storage, and the buttons that go with them.
import { status, whyNot, type Game } from '@spider-solitaire/core';
import { stepCount } from '@spider-solitaire/core/internal';
import type { ComponentProps } from 'react';
import type { Board } from '../board/Board';
import type { NoticeButton, NoticeContent } from '../board/Notice';
import type { BoardMessage } from '../board/selection';
import type { Phrase } from '../messages/language';
import { tableKeyOr, tableText } from '../messages/table';
import type { SessionState } from '../session/types';
import type { SpiderContextValue } from './context';

/** A notice, with what it points at on the table. */
export interface TableNotice
  extends NoticeContent, Pick<ComponentProps<typeof Board>, 'marks' | 'overlay'> {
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
  { commands, features }: SpiderContextValue,
  game: Game,
  without: readonly string[] = [],
): NoticeButton[] {
  const canUndo = features.undo && !whyNot(game, { type: 'undo' });
  return [
    canUndo && button('undo', tableText('undo'), () => commands.play({ type: 'undo' })),
    canUndo &&
      features.solver &&
      button('take-back', tableText('takeMeBack'), () => commands.ask('take-back')),
    features.hint &&
      stepCount(game) > 0 &&
      button('review', tableText('review'), () => commands.openDialog({ name: 'review' })),
    button('restart', tableText('restart'), commands.restart),
    features.otherGames && button('new', tableText('newGame'), () => commands.newGame()),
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

/** What holds for as long as its cause does, unless the player closes it. */
export function standingNotices(
  context: SpiderContextValue,
  state: SessionState,
): (NoticeContent & { name: string })[] {
  const { session, commands, features } = context;
  const { game, problem, keptGameId, canFinish } = state;
  if (!game) return [];
  const cause = tableKeyOr(
    `damage.${problem && 'cause' in problem && problem.cause}`,
    'damage.other',
  );
  return [
    status(game) === 'stuck' && {
      name: 'stuck',
      text: tableText('stuck'),
      buttons: waysOut(context, game),
    },
    problem && {
      name: 'problem',
      text: tableText(`trouble.${problem.code}`, { cause: tableText(cause) }),
      onClose: session.dismissProblem,
    },
    status(game) === 'won' &&
      features.winDialog && {
        name: 'won',
        text: tableText('won'),
        buttons: waysOut(context, game, features.otherGames ? ['restart'] : []),
      },
    keptGameId &&
      features.otherGames && {
        name: 'kept',
        text: tableText('gameKept'),
        buttons: [
          button('back-to-game', tableText('backToGame'), () => session.resumeGame(keptGameId)),
        ],
      },
    canFinish &&
      features.solver && {
        name: 'finish',
        text: tableText('canFinish'),
        buttons: [
          { ...button('finish', tableText('finish'), () => commands.ask('finish')), isMain: true },
        ],
      },
  ].flatMap((notice) => notice || []);
}
