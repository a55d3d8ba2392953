// The arrows for marked moves.
import type { Move } from '@spider-solitaire/core';
import type { ReactNode } from 'react';
import { joined } from '../messages/language';
import { runName, tableText } from '../messages/table';
import { useLanguage } from '../messages/use-words';
import { cardTop, COLUMN_PITCH, type OnTable, type Point } from './layout';
import type { Mark } from './marks';

interface ArrowsProps extends Pick<OnTable, 'columns' | 'table'> {
  marks: readonly Mark[];
  /** The columns that are drawn, side by side, where that is not all of them. */
  drawn?: readonly number[];
}

/** From the end of one column to the end of the other, below their ranks, in card widths. */
function arrowPath(move: Move, { columns, table, drawn }: Required<ArrowsProps>): string {
  const [from, to] = [drawn.indexOf(move.from), drawn.indexOf(move.to)];
  const side = Math.sign(to - from);
  const [source, target] = [columns[move.from]!, columns[move.to]!];
  const start: Point = {
    x: (from + 0.5) * COLUMN_PITCH + side * 0.1,
    y: cardTop(source, source.length - 1, table) + table.face.strip / 100 + 0.1,
  };
  const tip: Point = {
    x: (to + 0.5) * COLUMN_PITCH,
    y: cardTop(target, Math.max(0, target.length - 1), table) + (table.face.height / 100) * 0.7,
  };
  // It sags, to pass under the ranks of the columns between.
  const bend: Point = {
    x: (start.x + tip.x) / 2,
    y: Math.max(start.y, tip.y) + 0.12 * Math.abs(to - from),
  };
  const angle = Math.atan2(tip.y - bend.y, tip.x - bend.x);
  const at = ({ x, y }: Point): string => `${x.toFixed(2)} ${y.toFixed(2)}`;
  const barb = (turn: number): string =>
    at({ x: tip.x - 0.3 * Math.cos(angle + turn), y: tip.y - 0.3 * Math.sin(angle + turn) });
  return `M${at(start)}Q${at(bend)} ${at(tip)}M${barb(0.6)}L${at(tip)}L${barb(-0.6)}`;
}

export function Arrows(props: ArrowsProps): ReactNode {
  const language = useLanguage();
  const { marks, columns, drawn = [...columns.keys()] } = props;
  // A mark may be left over from another position.
  const moves = marks.filter(
    (mark): mark is Move =>
      mark.type === 'move' &&
      mark.count > 0 &&
      drawn.includes(mark.to) &&
      !!columns[mark.from]?.at(-mark.count)?.face,
  );
  if (moves.length === 0) return null;
  const path = moves.map((move) => arrowPath(move, { ...props, drawn })).join('');
  const names = moves.map(({ from, to, count }) =>
    tableText('told.arrow', {
      cards: runName(columns[from]!.slice(-count)),
      from: from + 1,
      to: to + 1,
    }),
  );
  return (
    <svg
      className="spider-arrows"
      viewBox={`0 0 ${(drawn.length * COLUMN_PITCH).toFixed(2)} 1`}
      role="img"
      aria-label={joined(names)(language)}
    >
      <path d={path} />
      <path d={path} />
    </svg>
  );
}
