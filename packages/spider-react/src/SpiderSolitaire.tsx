import type { Game, Suits } from '@spider-solitaire/core';
import {
  forwardRef,
  useEffect,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
  type ReactNode,
  type Ref,
} from 'react';
import { useClientEffect, useLatest, useStable } from './board/hooks';
import { focusTable } from './board/keyboard';
import { windowOf } from './board/listen';
import { Root, type LookProps } from './board/Root';
import { flag } from './cards/Card';
import { callHost, useCheckedProps } from './check-props';
import { SpiderContext, type Dialog, type HostLinks } from './ui/context';
import { ignoreDoubleClicks } from './ui/double-click';
import { GameScreen } from './ui/GameScreen';
import { useCommands } from './ui/use-commands';
import { useSpider, type GameOptions, type SpiderControls } from './useSpider';

export interface SpiderSolitaireProps extends GameOptions, LookProps {
  /** The site's link to a deal. The menu offers to share it only when this is given. */
  dealUrl?: (deal: { suits: Suits; deal: number }) => string;
  /** The site's address for a link's text. A win or a position can be sent only when this is given. */
  shareUrl?: (text: string) => string;
  /** Whether a new player gets a few prompts on the table, each once. Default false. */
  prompts?: boolean;
  /** When given, the menu links to this page of the site. */
  homeUrl?: string;
  /** When given, the menu offers the built-in languages and reports the choice here. */
  onLocaleChange?: (locale: 'vi' | 'en') => void;
  /** Called when a dialog opens or the last one closes, so that the site's Back can close it. */
  onDialogChange?: (isOpen: boolean) => void;
}

/** What the `ref` holds. */
export interface SpiderSolitaireHandle extends SpiderControls {
  /** Null until the saved game has been read. */
  getGame(): Game | null;
  /** Gives the table the keyboard. */
  focus(): void;
  /** Opens the calendar of the daily challenge. */
  showDaily(): void;
  /** Opens a shared game, given an address or any text that holds its link, or says why it cannot. */
  openLink(text: string): void;
  closeDialog(): void;
}

/** The host's part in the menu, behind functions that keep their identity and never throw. */
function useHostLinks(props: SpiderSolitaireProps): HostLinks {
  const latest = useLatest(props);
  const { homeUrl } = props;
  const [hasDeals, hasShares, hasLanguages] = [
    !!props.dealUrl,
    !!props.shareUrl,
    !!props.onLocaleChange,
  ];
  return useMemo(
    (): HostLinks => ({
      homeUrl,
      dealUrl: hasDeals ? (deal) => callHost('dealUrl', latest.current.dealUrl, deal) : undefined,
      shareUrl: hasShares
        ? (text) => callHost('shareUrl', latest.current.shareUrl, text)
        : undefined,
      onLocaleChange: hasLanguages
        ? (locale) => callHost('onLocaleChange', latest.current.onLocaleChange, locale)
        : undefined,
    }),
    [latest, homeUrl, hasDeals, hasShares, hasLanguages],
  );
}

function WholeGame({
  props,
  handle,
}: {
  props: SpiderSolitaireProps;
  handle: Ref<SpiderSolitaireHandle>;
}): ReactNode {
  const [chosenDialog, setDialog] = useState<Dialog | null>(null);
  const spider = useSpider({ ...props, paused: chosenDialog !== null, ticks: false });
  const { session, game, element, attach, newGame, hint, flush } = spider;
  const { settings, isAtGameLimit } = session.getState();
  const dialog = useStable<Dialog | null>(
    chosenDialog ?? (isAtGameLimit ? { name: 'game-limit' } : null),
  );
  const [dealsFirstGame] = useState(!props.defaultGame);

  const isOn = (name: keyof NonNullable<GameOptions['features']>): boolean =>
    props.features?.[name] !== false;
  const features = useStable({
    hint: isOn('hint'),
    solver: isOn('solver'),
    undo: isOn('undo'),
    otherGames: isOn('otherGames'),
    toolbar: isOn('toolbar'),
    stats: isOn('stats'),
    winDialog: isOn('winDialog'),
  });
  const host = useHostLinks(props);
  const { commands, message, showMessage } = useCommands({
    session,
    root: element,
    features,
    setDialog,
  });
  const context = useMemo(
    () => ({ session, commands, features, host }),
    [session, commands, features, host],
  );

  useClientEffect(() => (element ? ignoreDoubleClicks(element) : undefined), [element]);

  const latest = useLatest(props);
  const isOpen = dialog !== null;
  const wasOpen = useRef(false);
  useEffect(() => {
    if (wasOpen.current !== isOpen)
      callHost('onDialogChange', latest.current.onDialogChange, isOpen);
    wasOpen.current = isOpen;
  }, [isOpen, latest]);

  // `element` is state, and so is set only after a parent's first effect, which may call `focus`.
  const root = useRef<HTMLDivElement>(null);
  useClientEffect(() => attach(root.current), [attach]);
  useImperativeHandle(
    handle,
    () => ({
      newGame,
      hint,
      flush,
      dispatch: commands.play,
      getGame: () => session.getState().game,
      focus: () => focusTable(root.current),
      // The first game closes any dialog as it arrives, so these wait for it.
      showDaily: () => session.run(() => setDialog({ name: 'daily' })),
      openLink: (text) => session.run(() => setDialog({ name: 'link', text })),
      closeDialog: () => commands.openDialog(null),
    }),
    [session, commands, newGame, hint, flush],
  );

  return (
    <Root
      look={settings.theme === 'auto' ? props : { ...props, theme: settings.theme }}
      game={game}
      rootRef={root}
      attributes={{
        'data-table': settings.table,
        'data-back': settings.back,
        'data-four-colours': flag(settings.fourColours),
        'data-left-handed': flag(settings.leftHanded),
        'data-plain-runs': flag(!settings.showRuns),
      }}
      onRetry={() => setDialog(null)}
    >
      <SpiderContext.Provider value={context}>
        <GameScreen
          dialog={dialog}
          message={message}
          onMessage={showMessage}
          dealsFirstGame={dealsFirstGame}
          hasPrompts={!!props.prompts}
          timers={element ? windowOf(element) : undefined}
        />
      </SpiderContext.Provider>
    </Root>
  );
}

/** A complete game of Spider Solitaire. It needs no props, only its stylesheet. */
export const SpiderSolitaire = /* @__PURE__ */ forwardRef<
  SpiderSolitaireHandle,
  SpiderSolitaireProps
>(function SpiderSolitaire(given, handle): ReactNode {
  const props = useCheckedProps('<SpiderSolitaire>', given);
  // Another storage key is another player's games, and starts with no dialog or notice.
  return <WholeGame key={String(props.storageKey)} props={props} handle={handle} />;
});
