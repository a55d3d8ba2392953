// What a hint or the solver has to say. It loads on first use, with its words.
import { view, type Game, type Hint, type Suit } from '@spider-solitaire/core';
import type { NoticeContent } from '../board/Notice';
import { adviceText } from '../messages/advice';
import type { Phrase } from '../messages/language';
import { cardName, runName, suitName, tableText } from '../messages/table';
import type { Advice } from '../session/types';
import type { SpiderContextValue } from './context';
import { button, loadFailedNotice, waysOut } from './notices';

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
