// What a hint draws over the cards: a ghost that slides along the move, and a flag on the plan's goal.
import type { Move } from '@spider-solitaire/core';
import type { Place } from '@spider-solitaire/core/internal';
import { useContext, type CSSProperties, type ReactNode } from 'react';
import { OnTableContext } from '../../board/Board';
import { Icon } from '../../board/Icon';
import { cardTop, leftOf, type OnTable } from '../../board/layout';
import { Card } from '../../cards/Card';
import { coachText } from '../../messages/coach';
import { useLanguage } from '../../messages/use-words';

/** A card's corner, in card widths, for the stylesheet. */
function cornerStyle({ column, index }: Place, { columns, table }: OnTable): CSSProperties {
  return {
    '--_x': leftOf(column),
    '--_y': cardTop(columns[column]!, index, table),
  } as CSSProperties;
}

/** The first of the moving cards, which slides to where it would lie. The target's rank stays in view. */
export function Ghost({ move }: { move: Move }): ReactNode {
  const on = useContext(OnTableContext)!;
  const { columns, table, pace, isDisturbed } = on;
  const [source, target] = [columns[move.from]!, columns[move.to]!];
  const index = source.length - move.count;
  const face = source[index]?.face;
  // A prompt is drawn once more after its cards have gone, before it is withdrawn.
  if (isDisturbed || !face) return null;
  // A full column closes up only after the move, so the ghost must not go by its room.
  const landing = target[0]
    ? cardTop(target, target.length - 1, table) + table.face.strip / 100
    : 0;
  const style = {
    ...cornerStyle({ column: move.from, index }, on),
    '--_dx': leftOf(move.to) - leftOf(move.from),
    '--_dy': landing - cardTop(source, index, table),
    '--_beat': `${pace}s`,
  };
  return (
    <span className="spider-ghost" style={style} aria-hidden>
      {/* With `data-face`, a host's selector for the card would find two. */}
      <Card face={face} data-face={undefined} />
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
