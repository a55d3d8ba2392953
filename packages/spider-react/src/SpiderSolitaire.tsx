import {
  forwardRef,
  useImperativeHandle,
  useRef,
  type ReactElement,
  type ReactNode,
  type Ref,
  type RefAttributes,
} from 'react';
import { useClientEffect } from './board/hooks';
import { focusTable } from './board/keyboard';
import { Notice } from './board/Notice';
import type { LookProps } from './board/Root';
import { useCheckedProps } from './check-props';
import { GameBoard } from './GameBoard';
import type { GameOptions, Spider } from './hook/spider';
import { useSpider } from './hook/useSpider';
import type { BuiltInLocale } from './messages/language';
import { SpiderPanels, type PanelOptions } from './SpiderPanels';
import { Header, Loading } from './ui/Header';
import { useNotice } from './ui/notices';
import { runToolShortcut, Toolbar } from './ui/Toolbar';

export interface SpiderSolitaireProps<Locale extends string = BuiltInLocale>
  extends GameOptions, LookProps, PanelOptions<Locale> {
  /** Whether a new player gets a few prompts on the table, each once. Default false. */
  prompts?: boolean;
}

type SharedWithHook = Pick<
  Spider,
  | 'getGame'
  | 'newGame'
  | 'switchLevel'
  | 'dispatch'
  | 'hint'
  | 'open'
  | 'openLink'
  | 'flush'
  | 'exportBackup'
  | 'importBackup'
  | 'clear'
>;

/** What the `ref` holds. */
export interface SpiderSolitaireHandle extends SharedWithHook {
  /** Gives the table the keyboard. */
  focus(): void;
  /** Opens the calendar of the daily challenge. */
  showDaily(): void;
  closeDialog(): void;
}

interface WholeGameProps {
  props: SpiderSolitaireProps<string>;
  handle: Ref<SpiderSolitaireHandle>;
}

function WholeGame({ props, handle }: WholeGameProps): ReactNode {
  const spider = useSpider({ ...props, ticks: false });
  const { game, boardProps, attach, getGame, newGame, dispatch, hint, open, openLink } = spider;
  const { switchLevel, setPanels, flush, exportBackup, importBackup, clear } = spider;
  const notice = useNotice(spider, !!props.prompts);

  // The hook's `element` is state, and so is set only after a parent's first effect, which may call `focus`.
  const root = useRef<HTMLDivElement>(null);
  useClientEffect(() => attach(root.current), [attach]);
  useImperativeHandle(
    handle,
    () => ({
      ...{ getGame, newGame, switchLevel, dispatch, hint, open, openLink },
      ...{ flush, exportBackup, importBackup, clear },
      focus: () => focusTable(root.current),
      showDaily: () => open('daily'),
      closeDialog: () => setPanels([]),
    }),
    [
      getGame,
      newGame,
      switchLevel,
      dispatch,
      hint,
      open,
      openLink,
      setPanels,
      flush,
      exportBackup,
      importBackup,
      clear,
    ],
  );

  const { theme, renderFace, className, style } = props;
  const { dealUrl, shareUrl, homeUrl, locales, onLocaleChange, onDialogChange } = props;
  return (
    <>
      <GameBoard
        {...boardProps}
        {...{ theme, renderFace, className, style }}
        rootRef={root}
        header={<Header spider={spider} />}
        marks={notice?.marks}
        overlay={notice?.overlay}
        notice={<Notice game={game} message={boardProps.message ?? null} notice={notice} />}
        onShortcut={(event) => runToolShortcut(event, spider)}
      >
        {!game && <Loading />}
        {spider.features.toolbar && <Toolbar spider={spider} />}
      </GameBoard>
      <SpiderPanels
        spider={spider}
        {...{ renderFace, dealUrl, shareUrl, homeUrl, locales, onLocaleChange, onDialogChange }}
        showsAnswers={false}
      />
    </>
  );
}

/** `forwardRef` forgets that `onLocaleChange` reports one of the `locales`, so this says it again. */
type WholeGameComponent = <Locale extends string = BuiltInLocale>(
  props: SpiderSolitaireProps<Locale> & RefAttributes<SpiderSolitaireHandle>,
) => ReactElement;

/** A complete game of Spider Solitaire. It needs no props, only its stylesheet. */
export const SpiderSolitaire = /* @__PURE__ */ forwardRef<
  SpiderSolitaireHandle,
  SpiderSolitaireProps<string>
>(function SpiderSolitaire(given, handle): ReactNode {
  const props = useCheckedProps('<SpiderSolitaire>', given);
  // Another storage key is another player's games, and starts with no dialog or notice.
  return <WholeGame key={String(props.storageKey)} props={props} handle={handle} />;
}) as WholeGameComponent;
