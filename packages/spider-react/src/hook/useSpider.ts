import type { Step } from '@spider-solitaire/core';
import { useMemo, useState, useSyncExternalStore } from 'react';
import { useClientEffect, useLatest, useSeconds, useStable } from '../board/hooks';
import { useMessage } from '../board/Notice';
import { useChosenLanguage } from '../board/Root';
import type { BoardMessage } from '../board/selection';
import { refusalWords } from '../board/words';
import { callHost, useCheckedProps } from '../check-props';
import { ALL_FEATURES } from '../features';
import { onScreen } from '../messages/language';
import { tableText } from '../messages/table';
import { Session } from '../session/session';
import type { Conditions } from '../session/types';
import { validSettings } from '../settings';
import { loadCoach, useCoach } from '../ui/coach/use-coach';
import { commandsOf } from './commands';
import { lineId, summaryOf, viewLibrary } from './library-view';
import type { GameOptions, Spider, UseSpiderOptions } from './spider';
import { usePage } from './use-page';
import { useSound } from './use-sound';

const DEFAULT_STORAGE_KEY = 'spider-solitaire';

type HostConditions = Omit<Conditions, 'isInSight'>;

function useConditions({ features, defaultSettings, paused }: GameOptions): HostConditions {
  const isOn = ([name]: [string, unknown]): [string, boolean] => [
    name,
    features?.[name as keyof typeof ALL_FEATURES] !== false,
  ];
  return useStable({
    features: Object.fromEntries(Object.entries(ALL_FEATURES).map(isOn)) as typeof ALL_FEATURES,
    defaultSettings: validSettings(defaultSettings),
    isPaused: !!paused,
  });
}

/** Another storage key is another player's games, and so another session. */
function useSession(options: GameOptions, conditions: HostConditions): [Session, string | null] {
  function create(): { given: unknown; storageKey: string | null; session: Session } {
    const { storageKey: given, storage, defaultSuits, defaultGame } = options;
    const storageKey = given !== undefined ? given : defaultGame ? null : DEFAULT_STORAGE_KEY;
    const once = {
      storageKey,
      storage: storage ?? undefined,
      defaultSuits: defaultSuits ?? 1,
      defaultGame: defaultGame ?? undefined,
    };
    return { given, storageKey, session: new Session(once, { ...conditions, isInSight: true }) };
  }
  const [current, setCurrent] = useState(create);
  if (current.given !== options.storageKey) setCurrent(create);
  const { session, storageKey } = current;

  const latest = useLatest(options);
  useClientEffect(
    () =>
      session.publisher.listen((event) => {
        const { onChange, onWin, onEvent } = latest.current;
        callHost('onEvent', onEvent, event);
        if (event.type === 'action') callHost('onChange', onChange, event.game);
        if (event.type === 'win') callHost('onWin', onWin, event.result);
      }),
    [session, latest],
  );
  useClientEffect(() => session.setConditions(conditions), [session, conditions]);
  return [session, storageKey];
}

/** A game with its saves, clock, records and hints, and no markup. */
export function useSpider(given: UseSpiderOptions = {}): Spider {
  const options = useCheckedProps('useSpider', given);
  const conditions = useConditions(options);
  const [session, storageKey] = useSession(options, conditions);
  const [element, attach] = useState<HTMLElement | null>(null);
  const playSound = useSound(session, element, conditions.isPaused);
  const page = usePage(session, storageKey, element);
  const { subscribe, getState } = session.publisher;
  const { saved, kept, library, isRead, ...state } = useSyncExternalStore(
    subscribe,
    getState,
    getState,
  );
  const { game, advice, settings } = state;
  const language = useChosenLanguage(options, element);
  const [message, setMessage] = useMessage(game);
  const latest = useLatest({ setMessage, playSound, locale: language.locale });

  const { commands, onMessage, onRoute } = useMemo(() => {
    const plain = commandsOf(session);
    function onMessage(next: BoardMessage | null): void {
      latest.current.setMessage(next, plain.getGame());
      if (next?.kind === 'refusal') latest.current.playSound('refuse');
    }
    type Spoken = 'hint' | 'dispatch' | 'changeSettings' | 'exportBackup' | 'tell';
    const spoken: Pick<Spider, Spoken> = {
      // The sentence is there by the time that the hint is.
      hint: async () => (await Promise.all([plain.hint(), loadCoach().catch(() => {})]))[0],
      dispatch(action) {
        const refusal = plain.dispatch(action);
        if (refusal && refusal !== 'not-ready') {
          onMessage({ text: refusalWords(refusal, plain.getGame()!, action), kind: 'refusal' });
        }
        return refusal;
      },
      changeSettings(changes) {
        plain.changeSettings(changes);
        // This is in the tap itself, which is what lets a phone play sound.
        if (changes?.sound) latest.current.playSound('turn');
      },
      exportBackup: (about) =>
        plain.exportBackup({ locale: about?.locale ?? latest.current.locale }),
      tell: (text) => onMessage({ text: () => String(text), kind: 'info' }),
    };
    function onRoute(steps: Step[]): void {
      plain.playSteps(steps);
      onMessage({ text: tableText('route.done', { count: steps.length }), kind: 'info' });
    }
    return { commands: { ...plain, ...spoken }, onMessage, onRoute };
  }, [session, latest]);

  const [dealsFirstGame] = useState(!options.defaultGame);
  const timers = options.ticks === false || !state.isClockRunning ? undefined : page;
  const hinted = advice?.type === 'hint' ? advice : undefined;
  const coach = useCoach(!!hinted, onMessage);
  // It replays the hint's plan, and the clock renders each second.
  const hintText = useMemo(
    () => hinted && coach && onScreen(coach.hintWords(game!, hinted), language),
    [hinted, coach, game, language],
  );
  return {
    ...state,
    ...commands,
    summary: useMemo(() => saved && summaryOf(library, saved), [library, saved]),
    library: useMemo(() => viewLibrary(library, isRead), [library, isRead]),
    keptGameId: kept && lineId(library, kept),
    timeMs: 1000 * useSeconds(commands.getTimeMs, timers),
    shownHint: hinted?.hint ?? null,
    hintText: hintText ?? null,
    features: conditions.features,
    locale: language.locale,
    attach,
    element,
    boardProps: {
      ref: attach,
      game,
      hint: hinted?.hint ?? null,
      settings,
      paused: conditions.isPaused,
      dealsFirstGame,
      message,
      onMessage,
      onAction: commands.dispatch,
      onRoute,
      onEscape: advice ? commands.dismissAdvice : undefined,
      ...(options.locale && { locale: options.locale }),
      ...(options.messages && { messages: options.messages }),
    },
  };
}
