// Which notice shows under the columns, and the buttons that go with it.
import { status, view, whyNot, type Game, type Hint, type Suit } from '@spider-solitaire/core';
import type { NoticeButton, NoticeContent } from '../board/Notice';
import { adviceText } from '../messages/advice';
import type { Phrase } from '../messages/language';
import { cardName, runName, suitName, tableKeyOr, tableText } from '../messages/table';
import type { Advice, SessionState } from '../session/types';
import type { SpiderContextValue } from './context';

function hintWords(game: Game, { action, reason, steps, suit }: Hint): Phrase {
  if (reason === 'won') return tableText('refused.game-won');
  if (reason === 'dead-end' || reason === 'nothing-found' || reason === 'history-full') {
    return adviceText(`hint.${reason}`);
  }
  if (action?.type !== 'move') return adviceText('hint.deal');

  const { columns } = view(game);
  const cards = columns[action.from]!.slice(-action.count);
  const parent = columns[action.to]!.at(-1)?.face;
  const goal = reason === 'deal' ? 'fills-column' : reason;
  const values = { suit: suitName(suit ?? (cards[0]!.face![1] as Suit)) };
  return adviceText('hint.move', {
    cards: runName(cards),
    to: action.to + 1,
    target: parent
      ? adviceText('hint.onto', { card: cardName(parent) })
      : adviceText('hint.intoGap'),
    purpose:
      steps > 1
        ? adviceText('hint.first', { count: steps, goal: adviceText(`do.${goal}`, values) })
        : adviceText(`does.${goal}`, values),
  });
}

const button = (action: string, label: Phrase, run: () => void): NoticeButton => ({
  action,
  label,
  run,
});

/** The ways out of a lost position that the host allows, from the mildest. */
function waysOut(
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

export function adviceNotice(
  context: SpiderContextValue,
  game: Game,
  advice: Advice,
): NoticeContent {
  const { session, commands } = context;
  const onClose = session.dismissAdvice;
  switch (advice.type) {
    case 'hint': {
      const isDeadEnd = !advice.hint.action && advice.hint.reason !== 'won';
      return {
        text: hintWords(game, advice.hint),
        buttons: isDeadEnd ? waysOut(context, game) : undefined,
        onClose,
      };
    }
    case 'searching':
      return {
        text: adviceText('solver.searching'),
        buttons: [button('cancel', adviceText('solver.cancel'), onClose)],
      };
    case 'verdict': {
      const show = button('show', adviceText('solver.show'), () => commands.ask('show'));
      const buttons = advice.verdict === 'winnable' ? [show] : waysOut(context, game, ['undo']);
      return { text: adviceText(`solver.${advice.verdict}`), buttons, onClose };
    }
    case 'rewound': {
      const { undos } = advice;
      if (undos !== null)
        return {
          text: adviceText(undos > 0 ? 'back.done' : 'back.needless', { count: undos }),
          onClose,
        };
      return {
        text: adviceText('back.none'),
        buttons: waysOut(context, game, ['undo', 'take-back']),
        onClose,
      };
    }
    case 'playback': {
      const { isPaused, stepsLeft } = advice;
      const controls = [isPaused ? 'resume' : 'pause', 'step'] as const;
      return {
        text: adviceText(isPaused ? 'playback.paused' : 'playback.playing', { count: stepsLeft }),
        buttons: [
          ...controls.map((name) =>
            button(name, adviceText(`playback.${name}`), () => session.controlPlayback(name)),
          ),
          button('stop', adviceText('playback.stop'), onClose),
        ],
      };
    }
    case 'failed': {
      const { cause, request } = advice;
      const retry = (): void => (request === 'hint' ? commands.hint() : commands.ask(request));
      if (cause === 'load') return loadFailedNotice(retry, onClose);
      return {
        text: adviceText('solver.failed'),
        buttons: [button('retry', tableText('retry'), retry)],
        onClose,
      };
    }
  }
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
