import { forwardRef, type ReactNode } from 'react';
import { useCheckedProps } from './check-props';
import { Diagram } from './Diagram';
import { GameBoard, type GameBoardProps } from './GameBoard';

export interface SpiderBoardProps extends GameBoardProps {
  /** Position text to draw in place of `game`: only the columns named, with `??` for a face-down card. */
  diagram?: string;
}

/** The table alone. It shows `game`, and changes only when `game` does. */
export const SpiderBoard = /* @__PURE__ */ forwardRef<HTMLDivElement, SpiderBoardProps>(
  function SpiderBoard(given, ref): ReactNode {
    const { diagram, ...props } = useCheckedProps('<SpiderBoard>', given);
    if (typeof diagram === 'string') return <Diagram {...props} text={diagram} rootRef={ref} />;
    return <GameBoard {...props} rootRef={ref} />;
  },
);
