import {
  newGame,
  view,
  type Action,
  type Game,
  type Hint,
  type Suits,
} from '@spider-solitaire/core';
import { useMemo, useState, useSyncExternalStore } from 'react';
import { useClientEffect, useLatest } from './board/hooks';
import { listen, windowOf } from './board/listen';
import { callHost, useCheckedProps } from './check-props';
import { createSession } from './session/session';
import type {
  DispatchRefusal,
  Session,
  SpiderEvent,
  SpiderRecords,
  WinResult,
} from './session/types';
import type { SpiderStorage } from './storage/types';
import type { SpiderFeatures } from './ui/context';
import { useClock } from './ui/use-clock';

/** The options that `useSpider` and `SpiderSolitaire` share. */
export interface GameOptions {
  /** The level of the first game. Default 1. */
  defaultSuits?: Suits;
  /**
   * A game to start from. Without a `storageKey` it turns saving off; with one, a stored game from
   * the same start is resumed.
   */
  defaultGame?: Game;
  /** The prefix for what is stored. Default `spider-solitaire`; `null` stores nothing. */
  storageKey?: string | null;
  /** Where saves and records are kept. Default `localStorage`. Read once for each `storageKey`. */
  storage?: SpiderStorage;
  /** What the player can use. All are on by default. */
  features?: SpiderFeatures;
  /** Called after each accepted action. */
  onChange?: (game: Game) => void;
  /** Called once for each win. */
  onWin?: (result: WinResult) => void;
  /** Called for everything that happens, whatever the input that caused it. */
  onEvent?: (event: SpiderEvent) => void;
}

export interface UseSpiderOptions extends GameOptions {
  /** Stops the clock, as while your own dialog covers the table. */
  paused?: boolean;
  /** Whether your component renders again each second, for `timeMs`. Default true. */
  ticks?: boolean;
}

/** What `useSpider` and the `ref` of `SpiderSolitaire` share. Each keeps its identity. */
export interface SpiderControls {
  /**
   * Starts a game without asking. With a `deal` it plays that deal, or resumes it, and every other
   * game is kept. With none it replaces the level's game with a new one.
   */
  newGame(options?: { suits?: Suits; deal?: number }): void;
  /** Plays an action as if the player had. Returns why it was refused, or null. */
  dispatch(action: Action): DispatchRefusal | null;
  /** Shows a hint. Resolves to null if the position changes first. */
  hint(): Promise<Hint | null>;
  /** Writes whatever is unsaved, and resolves to whether all of it is now stored. */
  flush(): Promise<boolean>;
}

export interface Spider extends SpiderControls {
  /** Null until the store has been read. */
  game: Game | null;
  /** The clock, in steps of a second. */
  timeMs: number;
  /** Whether the solver has looked at hidden cards for the player. */
  helped: boolean;
  /** The hint for this position, once asked for. Pass it to `SpiderBoard`. */
  shownHint: Hint | null;
  /** No card is hidden and a win is known, so `finish` can play it. */
  canFinish: boolean;
  saveStatus: 'saved' | 'saving' | 'failed';
  /** The records that this game's win has just set. */
  bests: readonly ('score' | 'time' | 'moves')[];
  /** The same cards from the start. */
  restart(): void;
  /** Goes to the game last played at that level, or to a new one. Nothing is given up. */
  switchLevel(suits: Suits): void;
  /** "Finish for me". Any other action stops it. */
  finish(): void;
  /** Reads a level's records from the store, the last win included. */
  getRecords(suits: Suits): Promise<SpiderRecords>;
  /** Give it to the board as its `ref`, and the clock runs only while the board can be seen. */
  attach(element: HTMLElement | null): void;
  /** @internal The built-in dialogs need more than is public. */
  session: Session;
  /** @internal What was given to `attach`. */
  element: HTMLElement | null;
}

const DEFAULT_STORAGE_KEY = 'spider-solitaire';

/** Another storage key is another player's games, and so another session. */
function useSession(options: GameOptions): Session {
  const latest = useLatest(options);
  function create(): { key: unknown; session: Session } {
    const { storageKey, storage, defaultSuits, defaultGame } = options;
    const session = createSession({
      storageKey: storageKey !== undefined ? storageKey : defaultGame ? null : DEFAULT_STORAGE_KEY,
      storage: storage ?? undefined,
      defaultSuits: defaultSuits ?? 1,
      defaultGame: defaultGame ?? undefined,
      offersFinish: () => latest.current.features?.solver !== false,
    });
    return { key: storageKey, session };
  }
  const [current, setCurrent] = useState(create);
  if (current.key !== options.storageKey) setCurrent(create);
  const { session } = current;

  useClientEffect(
    () =>
      session.listen((event) => {
        const { onChange, onWin, onEvent } = latest.current;
        callHost('onEvent', onEvent, event);
        if (event.type === 'action') callHost('onChange', onChange, event.game);
        if (event.type === 'win') callHost('onWin', onWin, event.result);
      }),
    [session, latest],
  );
  return session;
}

/** Opens the session, and tells it what the page does. The page is the one that `element` is drawn in. */
function usePage(
  session: Session,
  element: HTMLElement | null,
  isPaused: boolean,
): Window | undefined {
  const page = element ? windowOf(element) : typeof window === 'undefined' ? undefined : window;
  const [isInView, setInView] = useState(true);
  const isCovered = isPaused || !isInView;

  useClientEffect(() => session.open(page), [session, page]);

  useClientEffect(() => {
    const isShown = (): boolean => page!.document.visibilityState !== 'hidden';
    function onShownOrHidden({ type }: Event): void {
      const isSeen = type !== 'pagehide' && isShown();
      session.setVisible(isSeen && !isCovered);
      if (isSeen) session.refresh();
      else void session.flush();
    }
    session.setVisible(isShown() && !isCovered);
    return listen(page!, {
      visibilitychange: onShownOrHidden,
      pagehide: onShownOrHidden,
      pageshow: onShownOrHidden,
      storage: ({ key }) => session.refresh(key),
    });
  }, [session, page, isCovered]);

  useClientEffect(() => {
    const Observer = element && windowOf(element).IntersectionObserver;
    if (!Observer) return;
    const sight = new Observer((entries) => setInView(entries.at(-1)!.isIntersecting));
    sight.observe(element);
    return () => {
      sight.disconnect();
      // A board that has gone cannot be seen either. The next one reports at once.
      setInView(false);
    };
  }, [element]);
  return page;
}

/** Throws core's error for a bad level or number at once, though the command may run later. */
function checkDeal(suits: Suits, deal = 1): void {
  newGame({ suits, deal });
}

function controlsOf(
  session: Session,
): SpiderControls & Pick<Spider, 'restart' | 'switchLevel' | 'finish' | 'getRecords'> {
  /** A store that answers later may not have been read yet. */
  function whenReady(run: (game: Game) => void): void {
    const { game } = session.getState();
    if (game) return run(game);
    const stop = session.listen((first) => {
      stop();
      run(first.game);
    });
  }

  return {
    dispatch: session.dispatch,
    hint: session.hint,
    flush: session.flush,
    restart: () => session.restart(),
    finish: () => session.ask('finish'),
    newGame({ suits, deal } = {}) {
      checkDeal(suits ?? 1, deal ?? 1);
      if (deal)
        whenReady((game) => session.openGame(newGame({ suits: suits ?? view(game).suits, deal })));
      else session.newGame(suits);
    },
    async getRecords(suits) {
      checkDeal(suits);
      return (await import('./session/my-games')).readRecords(session, suits);
    },
    switchLevel(suits) {
      checkDeal(suits);
      session.switchLevel(suits);
    },
  };
}

/** A game with its saves, clock, records and hints, and no markup. */
export function useSpider(given: UseSpiderOptions = {}): Spider {
  const options = useCheckedProps('useSpider', given);
  const session = useSession(options);
  const [element, attach] = useState<HTMLElement | null>(null);
  const page = usePage(session, element, !!options.paused);
  const controls = useMemo(() => controlsOf(session), [session]);
  const { game, helped, advice, canFinish, saveStatus, bests } = useSyncExternalStore(
    session.subscribe,
    session.getState,
    session.getState,
  );
  const timeMs = 1000 * useClock(session, options.ticks === false ? undefined : page);
  const [hasHints, hasSolver] = [
    options.features?.hint !== false,
    options.features?.solver !== false,
  ];
  // What a feature is showing or playing goes with it.
  useClientEffect(() => (hasHints ? session.dismissAdvice : undefined), [session, hasHints]);
  useClientEffect(() => (hasSolver ? session.dismissAdvice : undefined), [session, hasSolver]);
  const shownHint = advice?.type === 'hint' ? advice.hint : null;
  return {
    ...controls,
    game,
    timeMs,
    helped,
    shownHint,
    canFinish: canFinish && hasSolver,
    saveStatus,
    bests,
    attach,
    session,
    element,
  };
}
