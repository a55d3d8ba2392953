import { view, type Game, type GameView, type Step } from '@spider-solitaire/core';
import { COLUMNS, viewPiles } from '@spider-solitaire/core/internal';
import {
  createContext,
  useCallback,
  useContext,
  useId,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import { CardLookContext, flag, layoutStyle } from '../cards/Card';
import { faceLayout } from '../cards/faces';
import { tableText } from '../messages/table';
import { useWords } from '../messages/use-words';
import type { SpiderSettings } from '../settings';
import { Arrows } from './Arrows';
import { Column, type ColumnProps } from './Column';
import { Drag, type DragHandle } from './drag';
import { useClientEffect, useLatest, useStable } from './hooks';
import { Icon } from './Icon';
import { focusTable, runCursorKey, runShortcut } from './keyboard';
import { COLUMN_PITCH, fanOut, fitColumn, UNMEASURED, type Measures, type OnTable } from './layout';
import { onEscape, windowOf } from './listen';
import { markedIn, type Mark } from './marks';
import { Motion, SPEEDS } from './motion';
import { keepNoticesOffCards } from './Notice';
import { Done, Stock } from './Piles';
import { listenToPointers } from './pointer';
import { NO_INPUT } from './Root';
import {
  ONE_SUIT,
  useSelection,
  type BoardMessage,
  type MoveRules,
  type Selection,
} from './selection';

/** What the `overlay` knows of the cards under it. */
export const OnTableContext = createContext<OnTable | null>(null);

interface BoardProps {
  /** Null draws the empty table. */
  game: Game | null;
  /** Gets only the steps that `rules` allow. Without it the board is a picture. */
  onStep?(step: Step): void;
  onMessage?(message: BoardMessage | null): void;
  /** A picture closes its columns up to the height that it is given, as a table to play on does. */
  fitsHeight?: boolean;
  /** A tap on its cards plays it. Each new one puts down whatever is lifted or fanned out. */
  hint?: { action: Step | null } | null;
  marks?: readonly Mark[];
  /** Is drawn over the cards, and can read `OnTableContext`. */
  overlay?: ReactNode;
  rules?: MoveRules;
  label?: string;
  settings: SpiderSettings;
  isPaused?: boolean;
  dealsFirstGame?: boolean;
  className?: string;
  onShortcut?(event: KeyboardEvent): void;
  /** Gets Escape while nothing is lifted or fanned out. */
  onEscape?(): void;
  /** What comes before the columns in the reading order, and after them. Both share the board's grid. */
  header?: ReactNode;
  children?: ReactNode;
}

const NO_COLUMNS: GameView['columns'] = Array.from({ length: COLUMNS }, () => []);

/** The stylesheet gives the columns their area. This measures it, to choose the faces and the spacing. */
function useMeasures(
  field: RefObject<HTMLElement | null>,
  isOn: boolean,
  largePrint: boolean,
): Measures {
  const [size, setSize] = useState<{ cardWidth: number; height: number; isTall: boolean }>();
  useClientEffect(() => {
    if (!isOn) return;
    const element = field.current!;
    const board = element.parentElement!;
    function measure(): void {
      const cardWidth = element.offsetWidth / COLUMNS / COLUMN_PITCH;
      const isTall = board.offsetHeight > board.offsetWidth * 1.1;
      // A hidden table measures nothing. An offset is rounded, so a pixel is left spare.
      if (cardWidth > 0)
        setSize({ cardWidth, isTall, height: (element.offsetHeight - 1) / cardWidth });
    }
    measure();
    const { ResizeObserver } = windowOf(element);
    const resizes = ResizeObserver && new ResizeObserver(measure);
    resizes?.observe(element);
    return () => resizes?.disconnect();
  }, [field, isOn]);

  const { cardWidth, isTall = false, height = 0 } = (isOn && size) || {};
  const face = useMemo(
    () => cardWidth && faceLayout(cardWidth, isTall, largePrint),
    [cardWidth, isTall, largePrint],
  );
  return useMemo(
    () => (face ? { face, height, cardWidth } : UNMEASURED),
    [face, height, cardWidth],
  );
}

/** A game in, and steps out. It keeps only what is lifted, fanned out or under the cursor. */
export function Board(props: BoardProps): ReactNode {
  const { game, onStep, onMessage, isPaused, marks = [], settings, rules = ONE_SUIT } = props;
  const isPlayable = Boolean(onStep);
  const hint = props.hint ?? null;
  const hinted = hint?.action;
  const words = useWords(tableText);
  const cursorId = useId();
  const board = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLDivElement>(null);
  const drag = useRef<DragHandle>(null);
  const [dragged, setDragged] = useState<Selection | null>(null);

  const table = useMeasures(field, isPlayable || !!props.fitsHeight, settings.largePrint);
  const { renderFace } = useContext(CardLookContext);
  const look = useMemo(() => ({ layout: table.face, renderFace }), [table.face, renderFace]);
  const columns = useMemo(() => (game ? view(game).columns : NO_COLUMNS), [game]);
  const piles = useMemo(() => game && viewPiles(game), [game]);
  const fits = useMemo(() => columns.map((cards) => fitColumn(cards, table)), [columns, table]);
  const crowded = fits.flatMap(({ isCrowded }, column) => (isCrowded ? column : []));

  const controls = useSelection({
    game,
    columns,
    crowded,
    hint,
    twoTaps: settings.twoTaps,
    rules,
    onStep: (step) => onStep?.(step),
    onMessage: (message) => onMessage?.(message),
  });
  const latestRef = useLatest(controls);
  const { fanned, cursor } = controls;
  const fan = fanned === null ? undefined : fanOut(columns[fanned]!, fanned, table);
  const covered = useStable(fan?.covers);
  const lifted = isPlayable ? (dragged ?? controls.lifted) : null;

  useClientEffect(() => {
    if (!isPlayable || isPaused) return;
    return listenToPointers({
      field: field.current!,
      stock: board.current!.querySelector('[data-stock]')!,
      controls: () => latestRef.current,
      startDrag: (...grab) => drag.current!.start(...grab),
      isDragging: () => drag.current!.isDragging(),
    });
  }, [isPlayable, isPaused, latestRef]);
  useClientEffect(() => drag.current?.cancel(), [game, isPaused]);
  const drop = useCallback(
    (cards: Selection, to: number) => latestRef.current.play({ type: 'move', ...cards, to }),
    [latestRef],
  );

  useClientEffect(() => keepNoticesOffCards(board.current!), [fits, fanned]);

  // A drag has its own Escape.
  const escape = controls.lifted ? controls.putBack : fan ? controls.closeFan : props.onEscape;
  const latestEscape = useLatest(escape);
  const takesEscape = !!escape && !isPaused && !dragged;
  useClientEffect(() => {
    if (takesEscape) return onEscape(board.current!, () => latestEscape.current?.());
  }, [takesEscape, latestEscape]);

  const targets =
    game && lifted ? rules.movesOf(game, lifted.from, lifted.count).map(({ to }) => to) : [];
  const suitAtEnd = (column: number): unknown => columns[column]!.at(-1)?.face?.[1];

  function columnProps(column: number): ColumnProps {
    const move = hinted?.type === 'move' && !dragged ? hinted : undefined;
    const isSameSuit = lifted && suitAtEnd(column) === suitAtEnd(lifted.from);
    return {
      column,
      cards: columns[column]!,
      movable: controls.runOf(column).count,
      fit: table === UNMEASURED ? undefined : fits[column],
      fan: column === fanned ? fan?.spots : undefined,
      marked: markedIn(marks, columns, column),
      hinted: move?.from === column ? move.count : move?.to === column ? 'target' : undefined,
      lifted:
        lifted?.from === column
          ? { count: lifted.count, by: dragged ? 'dragged' : 'chosen' }
          : undefined,
      target: targets.includes(column) ? (isSameSuit ? 'same-suit' : 'other') : undefined,
      cursor: cursor?.from === column ? cursor.count : undefined,
      cursorId: isPlayable ? cursorId : undefined,
    };
  }

  function onKeyDown(event: KeyboardEvent): void {
    // Autofill sends key events with no key.
    if (!event.nativeEvent.key || !game || isPaused) return;
    runCursorKey(event, controls);
    if (!settings.shortcuts) return;
    runShortcut(event, controls);
    props.onShortcut?.(event);
  }

  const tableRole = isPlayable
    ? {
        role: 'application',
        'aria-roledescription': words('title'),
        'aria-label': [props.label, words('table')].filter(Boolean).join('. '),
        'aria-activedescendant': cursor ? cursorId : undefined,
        tabIndex: 0,
        // The cursor shows to those who arrive by Tab, and not to those who click.
        onKeyUp: ({ key }: KeyboardEvent) =>
          key === 'Tab' && controls.setCursor(cursor ?? controls.firstCursor),
      }
    : {};
  const boardRole = isPlayable
    ? {
        onKeyDown,
        // A press on a button or on the felt leaves focus on the table, so that Space still deals.
        onMouseDown(event: { preventDefault(): void }) {
          event.preventDefault();
          focusTable(board.current);
        },
      }
    : { role: 'group', 'aria-label': props.label ?? words('diagram') };
  const pace = SPEEDS[settings.speed];
  const onTable = { columns, table, pace, isDisturbed: !!(fan ?? dragged) };
  const shortest = columns.reduce(
    (best, cards, column) => (cards.length < columns[best]!.length ? column : best),
    4,
  );

  return (
    <div
      ref={board}
      className={props.className ? `spider-board ${props.className}` : 'spider-board'}
      style={table === UNMEASURED ? undefined : layoutStyle(table.face)}
      {...boardRole}
      {...(isPaused && NO_INPUT)}
    >
      {/* It must see the cards before they move, and Preact changes the page child by child. */}
      <Motion
        board={board}
        game={game}
        columns={columns}
        piles={piles}
        table={table}
        fanned={fanned}
        isDragging={dragged !== null}
        pace={pace}
        dealsFirstGame={!!props.dealsFirstGame}
      />
      <CardLookContext.Provider value={look}>
        <Done runs={piles?.done ?? []} />
        {props.header}
        <Stock
          cards={piles?.stock}
          isButton={isPlayable}
          isHinted={hinted?.type === 'deal'}
          isMarked={marks.some(({ type }) => type === 'deal')}
        />
        <div ref={field} className="spider-field" data-fanned={flag(fan)} {...tableRole}>
          {columns.map((_, column) => (
            <Column key={column} {...columnProps(column)} />
          ))}
          <Arrows marks={marks} columns={columns} table={table} />
          <OnTableContext.Provider value={onTable}>{props.overlay}</OnTableContext.Provider>
          {crowded.length > 0 && (
            // It lies under the shortest column, where it hides the least.
            <button
              type="button"
              className="spider-button spider-fan"
              style={{ left: `${(shortest + 0.5) * 10}%` }}
              data-action="fan"
              aria-label={words('fan')}
              title={words('fan')}
              onClick={controls.fanNext}
            >
              <Icon path="M8 7l4-4 4 4M8 17l4 4 4-4M5 12h14" />
            </button>
          )}
        </div>
      </CardLookContext.Provider>
      {props.children}
      {isPlayable && (
        <Drag field={field} handle={drag} covered={covered} onDrag={setDragged} onDrop={drop} />
      )}
    </div>
  );
}
