import { saveGame, type Game, type Hint, type Step } from '@spider-solitaire/core';
import { forwardRef, type ReactNode } from 'react';
import { Arrows } from './board/Arrows';
import { Board } from './board/Board';
import { useStable } from './board/hooks';
import type { Mark } from './board/marks';
import { Notice, useMessage } from './board/Notice';
import { Root, type LookProps } from './board/Root';
import { BOARD_CHECKS, callHost, useCheckedProps } from './check-props';

export interface SpiderBoardProps extends LookProps {
  /** What to show. Null is the empty table, as while `useSpider` reads its store. */
  game: Game | null;
  /** Gets each legal tap, drop, key or deal. Without it the board is a read-only picture. */
  onAction?: (step: Step) => void;
  /** Cards to mark, and moves to draw as arrows. */
  marks?: readonly Mark[];
  /** Lights up a hint, such as `useSpider`'s `shownHint`. A tap on its cards then plays it. */
  hint?: Hint | null;
  /** The board's name, for screen readers. */
  label?: string;
}

/** The table alone. It shows `game`, and changes only when `game` does. */
export const SpiderBoard = /* @__PURE__ */ forwardRef<HTMLDivElement, SpiderBoardProps>(
  function SpiderBoard(given, ref): ReactNode {
    const props = useCheckedProps('<SpiderBoard>', given, BOARD_CHECKS);
    const { onAction } = props;
    const marks = props.marks ?? [];
    // A host may well make the same position afresh on each render, as with `gameAt`.
    const game = useStable(props.game ?? null, props.game ? saveGame(props.game) : '');
    const [message, showMessage] = useMessage(game);
    return (
      <Root look={props} game={game} isPicture={!onAction} rootRef={ref}>
        <Board
          game={game}
          marks={marks}
          overlay={(on) => <Arrows marks={marks} {...on} />}
          hinted={props.hint?.action}
          label={props.label}
          onStep={onAction && ((step) => callHost('onAction', onAction, step))}
          onMessage={showMessage}
        >
          {onAction && (
            <Notice
              game={game}
              message={message}
              notice={message?.kind === 'spoken' ? null : message}
            />
          )}
        </Board>
      </Root>
    );
  },
);
