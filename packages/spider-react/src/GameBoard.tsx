// A game's table in its own box. It is `SpiderBoard` without the diagram, which the whole game has no use for.
import { saveGame, type Game, type Hint, type Step } from '@spider-solitaire/core';
import { useMemo, type KeyboardEvent, type ReactNode, type Ref } from 'react';
import { Board } from './board/Board';
import { useStable } from './board/hooks';
import type { Mark } from './board/marks';
import { MIXED_RUNS, routeFor } from './board/mixed-runs';
import { Notice, useMessage } from './board/Notice';
import { Root, type LookProps } from './board/Root';
import type { BoardMessage } from './board/selection';
import { callHost } from './check-props';
import { withDefaults, type SpiderSettings } from './settings';

export interface GameBoardProps extends LookProps {
  /** What to show. Null is the empty table, as while `useSpider` reads its store. */
  game?: Game | null;
  /** Gets each legal tap, drop, key or deal. Without it the board is a read-only picture. */
  onAction?: (step: Step) => void;
  /** Gets the legal moves that carry a run of mixed suits. The `mixedRuns` setting needs it. */
  onRoute?: (steps: Step[]) => void;
  /** Cards to mark, and moves to draw as arrows. */
  marks?: readonly Mark[];
  /** Lights up a hint, such as `useSpider`'s `shownHint`. A tap on its cards then plays it. */
  hint?: Hint | null;
  /** The board's name, for screen readers. */
  label?: string;
  /** The player's settings. Those left out have their defaults. */
  settings?: Partial<SpiderSettings>;
  /** It takes no input, and looks the same. */
  paused?: boolean;
  /** Whether the first game is dealt out card by card, as later ones are. */
  dealsFirstGame?: boolean;
  /** What the board says under the cards. With `onMessage`, you keep that state and not the board. */
  message?: BoardMessage | null;
  onMessage?: (message: BoardMessage | null) => void;
  /** Gets the keys pressed in the board, while shortcuts are on. */
  onShortcut?: (event: KeyboardEvent) => void;
  /** Gets Escape while no card is lifted, as to put a hint away. Without it the page gets the key. */
  onEscape?: () => void;
  /** Stands between the finished runs and the stock. */
  header?: ReactNode;
  /** Is drawn over the columns. */
  overlay?: ReactNode;
  /** Is drawn in place of the board's own messages. */
  notice?: ReactNode;
  /** Stands at the bottom, as a toolbar does. */
  children?: ReactNode;
}

export function GameBoard(props: GameBoardProps & { rootRef: Ref<HTMLDivElement> }): ReactNode {
  const { onAction, onRoute, header, children } = props;
  // A host may well make the same position afresh on each render, as with `gameAt`.
  const save = useMemo(() => (props.game ? saveGame(props.game) : ''), [props.game]);
  const game = useStable(props.game ?? null, save);
  const settings = withDefaults(props.settings);
  const [ownMessage, setOwnMessage] = useMessage(game);
  const message = props.onMessage ? (props.message ?? null) : ownMessage;
  const hasMixedRuns = settings.mixedRuns && !!onRoute;

  function onStep(step: Step): void {
    const route = hasMixedRuns && routeFor(game!, step);
    if (route) callHost('onRoute', onRoute, route);
    else callHost('onAction', onAction, step);
  }

  return (
    <Root
      look={props}
      settings={settings}
      game={game}
      isPicture={!onAction}
      rootRef={props.rootRef}
    >
      <Board
        className={header || children ? 'spider-game' : undefined}
        game={game}
        marks={props.marks ?? undefined}
        hint={props.hint}
        label={props.label}
        settings={settings}
        rules={hasMixedRuns ? MIXED_RUNS : undefined}
        isPaused={props.paused}
        dealsFirstGame={props.dealsFirstGame}
        onStep={onAction && onStep}
        onMessage={props.onMessage ?? setOwnMessage}
        onShortcut={props.onShortcut}
        onEscape={props.onEscape}
        header={header}
        overlay={props.overlay}
      >
        {props.notice ?? (onAction && <Notice game={game} message={message} />)}
        {children}
      </Board>
    </Root>
  );
}
