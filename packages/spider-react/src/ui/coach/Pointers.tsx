// What a hint draws over the cards: a ghost that slides along the move, and a flag on the plan's goal.
import type { Move } from '@spider-solitaire/core';
import type { Place } from '@spider-solitaire/core/internal';
import { useContext, type CSSProperties, type ReactNode } from 'react';
import { OnTableContext } from '../../board/Board';
import { Icon } from '../../board/Icon';
import { cardTop, COLUMN_PITCH, type OnTable } from '../../board/layout';
import { coachText } from '../../messages/coach';
import { cardName } from '../../messages/table';
import { useLanguage } from '../../messages/use-words';

/** A card's corner, in card widths, for the stylesheet. */
function cornerStyle({ column, index }: Place, { columns, table }: OnTable): CSSProperties {
  const x = column * COLUMN_PITCH + (COLUMN_PITCH - 1) / 2;
  return { '--_x': x, '--_y': cardTop(columns[column]!, index, table) } as CSSProperties;
}

/** It is no `Card`, whose data attributes would give a host's selectors a second match. */
export function Ghost({ move }: { move: Move }): ReactNode {
  const language = useLanguage();
  const on = useContext(OnTableContext)!;
  const { columns, table, pace, isDisturbed } = on;
  const [source, target] = [columns[move.from]!, columns[move.to]!];
  const index = source.length - move.count;
  const face = source[index]?.face;
  // A prompt is drawn once more after its cards have gone, before it is withdrawn.
  if (isDisturbed || !face) return null;
  const landing = cardTop([...target, source[index]!], target.length, table);
  const style = {
    ...cornerStyle({ column: move.from, index }, on),
    '--_dx': (move.to - move.from) * COLUMN_PITCH,
    '--_dy': landing - cardTop(source, index, table),
    '--_beat': `${pace}s`,
  };
  return (
    <span
      className="spider-ghost"
      style={style}
      data-red={/[HD]$/.test(face) || undefined}
      aria-hidden
    >
      {cardName(face)({ ...language, isShort: true })}
    </span>
  );
}

export function GoalFlag({ goal }: { goal: Place }): ReactNode {
  const on = useContext(OnTableContext)!;
  const language = useLanguage();
  if (on.isDisturbed) return null;
  const name = coachText('hint.goal', { column: goal.column + 1 })(language);
  return (
    <span className="spider-flag" style={cornerStyle(goal, on)} role="img" aria-label={name}>
      <Icon path="M7 21V4h11l-3 4.5 3 4.5H7" />
    </span>
  );
}
