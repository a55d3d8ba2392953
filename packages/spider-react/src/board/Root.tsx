// The outer element of a board or a whole game: its size, language, theme and error boundary.
import { status, view, type Game } from '@spider-solitaire/core';
import {
  Component,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type ReactNode,
  type Ref,
  type SyntheticEvent,
} from 'react';
import { createPortal } from 'react-dom';
import { CardLookContext, flag, type RenderFace } from '../cards/Card';
import { DEFAULT_LAYOUT } from '../cards/faces';
import { isLanguageTag, type Language } from '../messages/language';
import type { Messages } from '../messages/messages';
import { tableText } from '../messages/table';
import { LanguageContext } from '../messages/use-words';
import type { SpiderSettings } from '../settings';
import { useClientEffect, useStable } from './hooks';

/** The props that `SpiderBoard` and `SpiderSolitaire` share. */
export interface LookProps {
  /** A language tag. Default: the page's `lang`. Vietnamese and English are built in. */
  locale?: string;
  /** Texts that replace the built-in ones. */
  messages?: Partial<Messages>;
  /** Light or dark, unless the player has chosen one. Default `auto`, which follows the device. */
  theme?: 'auto' | 'light' | 'dark';
  /** Your own card faces. What it returns fills the card. */
  renderFace?: RenderFace;
  className?: string;
  style?: CSSProperties;
}

/** The nearest `lang` above a node, which `closest` would not find from inside a shadow root. */
export function langAround(node: Node | null): string | undefined {
  const parent = node?.parentNode ?? (node as ShadowRoot | null)?.host;
  return parent && ((parent as HTMLElement).lang || langAround(parent));
}

/**
 * The language of these props, or else of the page around `root`. It keeps its identity while the
 * locale and the texts are the same, inline objects included.
 */
export function useChosenLanguage(
  { locale, messages }: Pick<LookProps, 'locale' | 'messages'>,
  root: HTMLElement | null | { current: HTMLElement | null },
): Language {
  const [pageLocale, setPageLocale] = useState('en');
  useClientEffect(() => {
    if (locale) return;
    const node = (root && 'current' in root ? root.current : root) ?? document.body;
    const read = (): void => {
      const lang = langAround(node);
      setPageLocale(isLanguageTag(lang) ? lang : 'en');
    };
    read();
    const changes = new MutationObserver(read);
    changes.observe(node.ownerDocument, { attributeFilter: ['lang'], subtree: true });
    return () => changes.disconnect();
  }, [locale, root]);

  const key = useMemo(() => JSON.stringify(messages ?? {}), [messages]);
  const overrides = useStable(messages ?? {}, key);
  return useMemo(
    () => ({ locale: locale ?? pageLocale, overrides }),
    [locale, pageLocale, overrides],
  );
}

interface BoundaryProps {
  language: Language;
  /** Where to say that drawing failed, if that is not in the place of the children. */
  box?: Element;
  onRetry?(): void;
  children: ReactNode;
}

/** Keeps an error inside the game's box. The game itself lives above this, and is not lost. */
class ErrorBoundary extends Component<BoundaryProps, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  private readonly retry = (): void => {
    this.props.onRetry?.();
    this.setState({ hasFailed: false });
  };

  override render(): ReactNode {
    const { language, box, children } = this.props;
    if (!this.state.hasFailed) return children;
    const crash = (
      <div className="spider-crash" role="alert">
        <span>{tableText('crashed')(language)}</span>
        <button type="button" className="spider-button" data-action="retry" onClick={this.retry}>
          {tableText('retry')(language)}
        </button>
      </div>
    );
    return box ? createPortal(crash, box) : crash;
  }
}

/** Spread on an element, these keep clicks and presses from all that is inside it. */
export const NO_INPUT = { onClickCapture: swallow, onPointerDownCapture: swallow };

function swallow(event: SyntheticEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

/** What the board and the panels each stand in: their language, their faces and a boundary. */
export function Inside(props: BoundaryProps & Pick<LookProps, 'renderFace'>): ReactNode {
  const { renderFace, ...boundary } = props;
  const cardLook = useMemo(() => ({ layout: DEFAULT_LAYOUT, renderFace }), [renderFace]);
  return (
    <LanguageContext.Provider value={boundary.language}>
      <CardLookContext.Provider value={cardLook}>
        <ErrorBoundary {...boundary} />
      </CardLookContext.Provider>
    </LanguageContext.Provider>
  );
}

interface RootProps {
  look: LookProps;
  settings: SpiderSettings;
  game: Game | null;
  /** It is as tall as its cards, where a table to play on fills its parent. */
  isPicture?: boolean;
  rootRef: Ref<HTMLDivElement>;
  children: ReactNode;
}

export function Root({ look, settings, game, isPicture, rootRef, children }: RootProps): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  useImperativeHandle(rootRef, () => root.current!, []);
  const language = useChosenLanguage(look, root);
  return (
    <div
      ref={root}
      className={look.className ? `spider ${look.className}` : 'spider'}
      style={look.style}
      lang={language.locale}
      dir="ltr"
      data-spider=""
      data-status={game ? status(game) : undefined}
      data-suits={game ? view(game).suits : undefined}
      data-theme={settings.theme === 'auto' ? (look.theme ?? 'auto') : settings.theme}
      data-picture={flag(isPicture)}
      // The stylesheet shows this, in place of the table, where it cannot lay the table out.
      data-unsupported={tableText('unsupported')(language)}
      data-table={settings.table}
      data-back={settings.back}
      data-four-colours={flag(settings.fourColours)}
      data-left-handed={flag(settings.leftHanded)}
      data-plain-runs={flag(!settings.showRuns)}
    >
      {/* Never drawn on: as a replaced element it suggests a size, and yields to any that is given. */}
      <canvas className="spider-sizer" width={960} height={640} aria-hidden />
      <div className="spider-frame">
        <Inside language={language} renderFace={look.renderFace}>
          {children}
        </Inside>
      </div>
    </div>
  );
}
