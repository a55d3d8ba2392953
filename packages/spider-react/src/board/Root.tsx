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
  type RefObject,
} from 'react';
import { CardLookContext, flag, type RenderFace } from '../cards/Card';
import { DEFAULT_LAYOUT } from '../cards/faces';
import { isLanguageTag, type Language } from '../messages/language';
import type { Messages } from '../messages/messages';
import { tableText } from '../messages/table';
import { LanguageContext } from '../messages/use-words';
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
function langAround(node: Node | null): string | undefined {
  const parent = node?.parentNode ?? (node as ShadowRoot | null)?.host;
  return parent && ((parent as HTMLElement).lang || langAround(parent));
}

/** Keeps its identity while the locale and the texts are the same, inline objects included. */
function useChosenLanguage(
  { locale, messages }: LookProps,
  root: RefObject<HTMLElement | null>,
): Language {
  const [pageLocale, setPageLocale] = useState('en');
  useClientEffect(() => {
    if (locale) return;
    const read = (): void => {
      const lang = langAround(root.current);
      setPageLocale(isLanguageTag(lang) ? lang : 'en');
    };
    read();
    const changes = new MutationObserver(read);
    changes.observe(root.current!.ownerDocument, { attributeFilter: ['lang'], subtree: true });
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
    const { language, children } = this.props;
    if (!this.state.hasFailed) return children;
    return (
      <div className="spider-crash" role="alert">
        <span>{tableText('crashed')(language)}</span>
        <button type="button" className="spider-button" data-action="retry" onClick={this.retry}>
          {tableText('retry')(language)}
        </button>
      </div>
    );
  }
}

interface RootProps {
  look: LookProps;
  game: Game | null;
  /** It is as tall as its cards, where a table to play on fills its parent. */
  isPicture?: boolean;
  /** Private data attributes, which carry the player's settings to the stylesheet. */
  attributes?: Record<`data-${string}`, string | undefined>;
  rootRef: Ref<HTMLDivElement>;
  onRetry?(): void;
  children: ReactNode;
}

export function Root({
  look,
  game,
  isPicture,
  attributes,
  rootRef,
  onRetry,
  children,
}: RootProps): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  useImperativeHandle(rootRef, () => root.current!, []);
  const language = useChosenLanguage(look, root);
  const { renderFace } = look;
  const cardLook = useMemo(() => ({ layout: DEFAULT_LAYOUT, renderFace }), [renderFace]);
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
      data-theme={look.theme ?? 'auto'}
      data-picture={flag(isPicture)}
      // The stylesheet shows this, in place of the table, where it cannot lay the table out.
      data-unsupported={tableText('unsupported')(language)}
      {...attributes}
    >
      {/* Never drawn on: as a replaced element it suggests a size, and yields to any that is given. */}
      <canvas className="spider-sizer" width={960} height={640} aria-hidden />
      <LanguageContext.Provider value={language}>
        <CardLookContext.Provider value={cardLook}>
          <ErrorBoundary language={language} onRetry={onRetry}>
            <div className="spider-frame">{children}</div>
          </ErrorBoundary>
        </CardLookContext.Provider>
      </LanguageContext.Provider>
    </div>
  );
}
