// What a hint or the solver has to say under the cards.
import { whyNot, type Game } from '@spider-solitaire/core';
import { explainPlan } from '@spider-solitaire/core/internal';
import type { NoticeButton } from '../../board/selection';
import type { Advice, PlaybackCommand, Spider } from '../../hook/spider';
import { coachText } from '../../messages/coach';
import { joined, type Phrase } from '../../messages/language';
import { tableText } from '../../messages/table';
import {
  button,
  deadEndNotice,
  loadFailedNotice,
  waysOut,
  type TableNotice,
} from '../notice-buttons';
import { askSolver } from './help';
import { explanationWords, hintWords } from './move-words';
import { Ghost, GoalFlag } from './Pointers';

type AdviceOf<Type> = Extract<Advice, { type: Type }>;

function hintNotice(spider: Spider, game: Game, advice: AdviceOf<'hint'>): TableNotice {
  const { hint, plan, played, idea } = advice;
  const { action, reason } = hint;
  const text = hintWords(game, advice);
  if (reason === 'dead-end') return deadEndNotice(spider, game, text);
  if (!action && reason !== 'won') return { text, buttons: waysOut(spider, game) };
  if (action?.type !== 'move') return { text };

  const { goal, total } = explainPlan(game, plan, played);
  const playPlan = button('play-plan', coachText('hint.playPlan'), spider.playHint);
  return {
    text,
    buttons: hint.steps > 1 ? [playPlan] : undefined,
    overlay: (
      <>
        {goal && total > 1 && <GoalFlag goal={goal} />}
        <Ghost key={idea?.number} move={action} />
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

function playbackNotice(spider: Spider, game: Game, advice: AdviceOf<'playback'>): TableNotice {
  const { kind, isPaused, speed, plan, played, end } = advice;
  const control = (command: PlaybackCommand): NoticeButton => ({
    action: command === 'back' ? 'step-back' : command,
    label: (language) =>
      coachText(`playback.${command}`, { speed: speed.toLocaleString(language.locale) })(language),
    icon: PLAYBACK_ICONS[command],
    isIdle: command === 'back' && !advice.canGoBack,
    run: () => spider.controlPlayback(command),
  });
  const pause = control(isPaused ? 'resume' : 'pause');
  const stop = button('stop', coachText('playback.stop'), spider.dismissAdvice);
  const state = isPaused
    ? coachText('playback.paused', { count: end - played })
    : coachText(kind === 'plan' ? 'playback.plan' : 'playback.playing');
  if (kind === 'finish') {
    return { text: state, buttons: [pause, control('step'), stop] };
  }

  const explanation = explainPlan(game, plan, played);
  const { action, goal, total } = explanation;
  const reason =
    action?.type === 'move'
      ? explanationWords(game, { ...explanation, action })
      : coachText('playback.deal');
  const back = spider.features.undo ? [control('back')] : [];
  return {
    // A screen reader tells each move already, and has time for the reason only in a pause.
    text: (language) =>
      (language.isOnScreen ? reason : isPaused ? joined([state, reason]) : state)(language),
    buttons: [...back, pause, control('step'), control('speed'), stop],
    isSteady: true,
    marks: [action!],
    overlay: goal && total > 1 && <GoalFlag goal={goal} />,
  };
}

/** The solver's one flow: a yes leads to the way, and anything else to going back first. */
function solverNotice(
  spider: Spider,
  game: Game,
  advice: AdviceOf<'verdict' | 'rewound'>,
): TableNotice {
  const next = (
    action: string,
    label: Phrase,
    question: 'rewind' | 'showSolution',
  ): NoticeButton[] => [
    { ...button(action, label, () => askSolver(spider, question)), isMain: true },
  ];
  const show = next('show', coachText('solver.show'), 'showSolution');
  if (advice.type === 'rewound') {
    const { undos } = advice;
    if (undos === null) return { text: coachText('back.none'), buttons: waysOut(spider, game) };
    return {
      text: coachText(undos > 0 ? 'back.done' : 'back.needless', { count: undos }),
      buttons: show,
    };
  }
  const text = coachText(`solver.${advice.verdict}`);
  if (advice.verdict === 'winnable') return { text, buttons: show };
  const canGoBack = spider.features.undo && !whyNot(game, { type: 'undo' });
  return {
    text,
    buttons: canGoBack
      ? next('take-back', coachText('takeMeBack'), 'rewind')
      : waysOut(spider, game),
  };
}

export function adviceNotice(spider: Spider, game: Game, advice: Advice): TableNotice {
  const onClose = spider.dismissAdvice;
  switch (advice.type) {
    case 'hint':
      return { ...hintNotice(spider, game, advice), onClose };
    case 'searching':
      return {
        text: coachText('solver.searching'),
        buttons: [button('cancel', coachText('solver.cancel'), onClose)],
      };
    case 'verdict':
    case 'rewound':
      return { ...solverNotice(spider, game, advice), onClose };
    case 'playback':
      return playbackNotice(spider, game, advice);
    case 'failed': {
      const { retry } = advice;
      if (advice.cause === 'load') return loadFailedNotice(retry, onClose);
      return {
        text: coachText('solver.failed'),
        buttons: [button('retry', tableText('retry'), retry)],
        onClose,
      };
    }
  }
}

export function provedDeadEndNotice(spider: Spider, game: Game): TableNotice {
  return deadEndNotice(spider, game, coachText('hint.dead-end'));
}
