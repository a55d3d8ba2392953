import type { Suits } from '@spider-solitaire/core';
import { useEffect, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useClientEffect, useLatest } from './board/hooks';
import { Notice } from './board/Notice';
import { Inside, NO_INPUT, Root, useChosenLanguage, type LookProps } from './board/Root';
import { callHost, useCheckedProps } from './check-props';
import type { Spider } from './hook/spider';
import type { BuiltInLocale } from './messages/language';
import { useCoach } from './ui/coach/use-coach';
import { SpiderContext, type HostLinks } from './ui/context';
import { ignoreDoubleClicks } from './ui/double-click';
import { offerToLoadAgain } from './ui/notice-buttons';

/** What `SpiderPanels` and `SpiderSolitaire` share. */
export interface PanelOptions<Locale extends string = string> {
  /** The site's link to a deal. The menu offers to share it only when this is given. */
  dealUrl?: (deal: { suits: Suits; deal: number }) => string;
  /** The site's address for a link's text. A win or a position can be sent only when this is given. */
  shareUrl?: (text: string) => string;
  /** When given, the menu links to this page of the site. */
  homeUrl?: string;
  /** The language tags that Settings offers. Default `['vi', 'en']`. */
  locales?: readonly Locale[];
  /** When given, Settings offers a choice of language and reports it here. */
  onLocaleChange?: (locale: NoInfer<Locale>) => void;
  /** Called when a dialog opens or the last one closes, so that the site's Back can close it. */
  onDialogChange?: (isOpen: boolean) => void;
}

export interface SpiderPanelsProps<Locale extends string = BuiltInLocale>
  extends PanelOptions<Locale>, Pick<LookProps, 'locale' | 'messages' | 'renderFace'> {
  /** What `useSpider` returns. */
  spider: Spider;
  /** Whether the solver's answers, which the menu can ask for, show under the cards. Default true. */
  showsAnswers?: boolean;
}

type PanelsModule = typeof import('./ui/panels/Panels');

const WHOLE_WINDOW: CSSProperties = { position: 'fixed', inset: 0, zIndex: 1000 };

/** Loads the panels' code when one is first opened. React.lazy would never try again after a failure. */
function usePanelsModule(spider: Spider): PanelsModule | undefined {
  const [loaded, setLoaded] = useState<PanelsModule>();
  const latest = useLatest(spider);
  const { panels, game, setPanels } = spider;
  const isWaiting = !loaded && panels.length > 0;
  useEffect(() => {
    if (!isWaiting) return;
    import('./ui/panels/Panels').then(setLoaded, () => {
      const { panels, setPanels, boardProps } = latest.current;
      setPanels([]);
      if (panels.length > 0) offerToLoadAgain(boardProps.onMessage, () => setPanels(panels));
    });
  }, [isWaiting, latest]);

  // Whoever plays on while a panel loads no longer wants it.
  const last = useRef({ panels, game });
  useEffect(() => {
    if (isWaiting && last.current.panels === panels && last.current.game !== game) setPanels([]);
    last.current = { panels, game };
  }, [isWaiting, panels, game, setPanels]);
  return loaded;
}

/** The host's part in the menu, behind functions that never throw. */
function hostLinks(props: PanelOptions): HostLinks {
  const { homeUrl, dealUrl, shareUrl, locales, onLocaleChange } = props;
  return {
    homeUrl,
    dealUrl: dealUrl && ((deal) => callHost('dealUrl', dealUrl, deal)),
    shareUrl: shareUrl && ((text) => callHost('shareUrl', shareUrl, text)),
    locales: onLocaleChange ? (locales ?? ['vi', 'en']) : [],
    onLocaleChange: (locale) => callHost('onLocaleChange', onLocaleChange, locale),
  };
}

function useDialogChange(isOpen: boolean, onChange: PanelOptions['onDialogChange']): void {
  const latest = useLatest(onChange);
  const wasOpen = useRef(false);
  useEffect(() => {
    if (wasOpen.current !== isOpen) callHost('onDialogChange', latest.current, isOpen);
    wasOpen.current = isOpen;
  }, [isOpen, latest]);
}

/** The built-in menu and its panels. They cover the hook's board, or with none the whole window. */
export function SpiderPanels<Locale extends string = BuiltInLocale>(
  given: SpiderPanelsProps<Locale>,
): ReactNode;
export function SpiderPanels(given: SpiderPanelsProps<string>): ReactNode {
  const props = useCheckedProps('<SpiderPanels>', given);
  const { spider } = given;
  const { game, advice, panels, element, settings, boardProps, setPanels } = spider;
  const look = {
    locale: props.locale ?? spider.locale,
    messages: props.messages ?? boardProps.messages,
    renderFace: props.renderFace,
  };
  const language = useChosenLanguage(look, null);
  const Panels = usePanelsModule(spider)?.Panels;
  const isAnswer = props.showsAnswers !== false && !!advice && advice.type !== 'hint';
  const coach = useCoach(isAnswer, boardProps.onMessage);
  useDialogChange(panels.length > 0, props.onDialogChange);
  useClientEffect(() => (element ? ignoreDoubleClicks(element) : undefined), [element]);

  // A pause stops the panel that it finds open. One that the host opens meanwhile can be used.
  const [atPause, setAtPause] = useState(panels);
  if (!boardProps.paused && atPause !== panels) setAtPause(panels);
  const isPaused = !!boardProps.paused && atPause === panels;

  const open = Panels && game && panels.length > 0 && (
    <SpiderContext.Provider value={{ spider, game, host: hostLinks(props) }}>
      <Panels isPaused={isPaused} />
    </SpiderContext.Provider>
  );
  const frame = element?.querySelector('.spider-frame');
  if (!frame) {
    const page = { ...look, style: WHOLE_WINDOW };
    return (
      open && (
        <Root look={page} settings={settings} game={null} rootRef={null}>
          {open}
        </Root>
      )
    );
  }

  const board = frame.querySelector('.spider-board');
  const answer = isAnswer && game && coach?.adviceNotice(spider, game, advice);
  return (
    <Inside
      language={language}
      renderFace={look.renderFace}
      box={frame}
      onRetry={() => setPanels([])}
    >
      {open && createPortal(open, frame)}
      {answer &&
        board &&
        createPortal(
          <div className="spider-answer" {...(boardProps.paused && NO_INPUT)}>
            <Notice game={null} message={null} notice={answer} />
          </div>,
          board,
        )}
    </Inside>
  );
}
