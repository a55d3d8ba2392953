// What a hint or the solver has to say. It loads on first use, with its words.
import type { Game } from '@spider-solitaire/core';
import { Arrows } from '../../board/Arrows';
import type { NoticeButton } from '../../board/Notice';
import { adviceText } from '../../messages/advice';
import { joined, type Phrase } from '../../messages/language';
import { tableText } from '../../messages/table';
import type { Advice, PlaybackCommand } from '../../session/types';
import type { SpiderContextValue } from '../context';
import { button, loadFailedNotice, waysOut, type TableNotice } from '../notices';
import { explanationWords } from './move-words';
import { Ghost, GoalFlag } from './Pointers';

type AdviceOf<Type> = Extract<Advice, { type: Type }>;

function ideaWords({ idea }: AdviceOf<'hint'>, words: Phrase): Phrase {
  if (!idea) return words;
  if (idea.count === 1) return joined([words, adviceText('hint.onlyIdea')]);
  return joined([adviceText('hint.idea', idea), words]);
}

function hintNotice(
  context: SpiderContextValue,
  game: Game,
  advice: AdviceOf<'hint'>,
): TableNotice {
  const { hint, explanation, stepsLeft, idea } = advice;
  if (!explanation) {
    const reason = hint.reason as 'dead-end' | 'nothing-found' | 'history-full' | 'won';
    if (reason === 'won') return { text: tableText('refused.game-won') };
    return { text: adviceText(`hint.${reason}`), buttons: waysOut(context, game) };
  }
  const { action, goal, total } = explanation;
  if (action?.type !== 'move') return { text: ideaWords(advice, adviceText('hint.deal')) };

  const playPlan = button('play-plan', adviceText('hint.playPlan', { count: stepsLeft }), () =>
    context.commands.ask('plan'),
  );
  return {
    text: ideaWords(advice, explanationWords(game, { ...explanation, action })),
    buttons: stepsLeft > 1 ? [playPlan] : undefined,
    overlay: (on) => (
      <>
        {goal && total > 1 && <GoalFlag goal={goal} {...on} />}
        <Ghost key={idea?.number} move={action} {...on} />
      </>
    ),
  };
}

const PLAYBACK_ICONS: Partial<Record<PlaybackCommand, string>> = {
  back: 'M14.5 6l-6 6 6 6',
  resume: 'M8 5.5v13l10.5-6.5z',
  pause: 'M8.5 6v12M15.5 6v12',
  step: 'M9.5 6l6 6-6 6',
};

function playbackNotice(
  { session, features }: SpiderContextValue,
  game: Game,
  advice: AdviceOf<'playback'>,
): TableNotice {
  const { kind, isPaused, speed, stepsLeft } = advice;
  const control = (command: PlaybackCommand): NoticeButton => ({
    action: command === 'back' ? 'step-back' : command,
    label: (language) =>
      adviceText(`playback.${command}`, { speed: speed.toLocaleString(language.locale) })(language),
    icon: PLAYBACK_ICONS[command],
    isIdle: command === 'back' && !advice.canGoBack,
    run: () => session.controlPlayback(command),
  });
  const pause = control(isPaused ? 'resume' : 'pause');
  const stop = button('stop', adviceText('playback.stop'), session.dismissAdvice);
  const state = isPaused
    ? adviceText('playback.paused', { count: stepsLeft })
    : adviceText(kind === 'plan' ? 'playback.plan' : 'playback.playing');
  if (kind === 'finish' || kind === 'route') {
    return { text: state, buttons: [pause, control('step'), stop] };
  }

  const explanation = advice.explain(game);
  const { action, goal, total } = explanation;
  const reason =
    action?.type === 'move'
      ? explanationWords(game, { ...explanation, action })
      : adviceText('playback.deal');
  const back = features.undo ? [control('back')] : [];
  return {
    // A screen reader tells each move already, and has time for the reason only in a pause.
    text: (language) =>
      (language.isShort ? reason : isPaused ? joined([state, reason]) : state)(language),
    buttons: [...back, pause, control('step'), control('speed'), stop],
    isSteady: true,
    marks: [action!],
    overlay: (on) => (
      <>
        <Arrows marks={[action!]} {...on} />
        {goal && total > 1 && <GoalFlag goal={goal} {...on} />}
      </>
    ),
  };
}

export function adviceNotice(context: SpiderContextValue, game: Game, advice: Advice): TableNotice {
  const { session, commands } = context;
  const onClose = session.dismissAdvice;
  switch (advice.type) {
    case 'hint':
      return { ...hintNotice(context, game, advice), onClose };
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
    case 'playback':
      return playbackNotice(context, game, advice);
    case 'failed': {
      const { cause, request } = advice;
      // The plan and the other ideas belong to a hint, which the failure has put away.
      const isHint = request === 'hint' || request === 'next-idea' || request === 'plan';
      const retry = (): void => (isHint ? commands.hint() : commands.ask(request));
      if (cause === 'load') return loadFailedNotice(retry, onClose);
      return {
        text: adviceText('solver.failed'),
        buttons: [button('retry', tableText('retry'), retry)],
        onClose,
      };
    }
  }
}
