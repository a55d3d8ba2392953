import type { CardView } from '@spider-solitaire/core';
import { memo, useContext, useMemo, type CSSProperties, type ReactNode } from 'react';
import { Card, CardLookContext, flag } from '../cards/Card';
import { joined, type Phrase } from '../messages/language';
import { cardName, runName, tableText } from '../messages/table';
import { useLanguage } from '../messages/use-words';
import { hasSameData } from './hooks';
import { joinsRun, stripOf, type ColumnFit, type Point } from './layout';

/** Plain data alone, so that a column which has not changed is not drawn again. */
export interface ColumnProps {
  column: number;
  cards: readonly CardView[];
  /** How many of the last cards can move. */
  movable: number;
  /** Missing until the table has been measured. */
  fit?: ColumnFit;
  /** Where each face-up card lies while the column is fanned out. */
  fan?: readonly Point[];
  /** The indexes of the cards that the host has marked. */
  marked: readonly number[];
  /** How many of the last cards the hint lights, or that it points at the column. */
  hinted?: number | 'target';
  lifted?: { count: number; by: 'dragged' | 'chosen' };
  /** Set while the lifted cards may go here. On the column itself it would have every card restyled. */
  target?: 'same-suit' | 'other';
  /** How far from the end the keyboard's cursor is, which is 0 in an empty column. */
  cursor?: number;
  /** The DOM id for whatever is under the cursor. Missing on a read-only board. */
  cursorId?: string;
}

function columnName({ column, cards, marked, cursorId }: ColumnProps): Phrase {
  const down = cards.filter(({ face }) => !face).length;
  const values = { column: column + 1, down, up: cards.length - down };
  if (cards.length === 0) return tableText('emptyColumn', values);
  if (cursorId) return tableText('column', values);

  // A picture has no parts to explore, so its name reads the whole column.
  const faces = cards.flatMap(({ face }, index) => {
    if (!face) return [];
    return marked.includes(index)
      ? tableText('card.marked', { card: cardName(face) })
      : cardName(face);
  });
  const backs = down > 0 ? [tableText('column.faceDown', { count: down })] : [];
  return tableText('column.cards', { ...values, cards: joined([...backs, ...faces], ', ') });
}

const widths = (length: number): string => `calc(${length} * var(--_card-w))`;

function ColumnOfCards(props: ColumnProps): ReactNode {
  const { column, cards, movable, fit, fan, marked, hinted, lifted, cursor, cursorId } = props;
  const language = useLanguage();
  const name = columnName(props)(language);
  const isEmptyButton = cursorId && cards.length === 0;
  const atCursor = (count: number) => count === cursor && { id: cursorId, 'data-cursor': '' };
  const tableLook = useContext(CardLookContext);
  const rank = fit && !fan ? fit.rank : tableLook.layout.rank;
  const look = useMemo(
    () => ({ ...tableLook, layout: { ...tableLook.layout, rank } }),
    [tableLook, rank],
  );
  const style = fit && {
    '--_rank': rank / 100,
    '--_on-back': fit.spacing.back,
    '--_on-inside': fit.spacing.inside,
    '--_on-face': fit.spacing.face,
  };

  function drawCard({ id, face }: CardView, index: number): ReactNode {
    const count = cards.length - index;
    const isBuried = face && count > movable;
    const spot = fan?.[fan.length - count];
    const label =
      face &&
      cursorId &&
      (isBuried ? tableText('card.buried', { card: cardName(face) }) : runName(cards.slice(index)));
    return (
      <Card
        // A card that turns face down is drawn afresh, with nothing left of its face or its flight.
        key={face ? id : `back-${id}`}
        face={face}
        data-card={id}
        data-pile={column}
        data-index={index}
        data-strip={count > 1 ? stripOf(cards, index) : undefined}
        data-joined={flag(joinsRun(cards, index))}
        data-buried={flag(isBuried)}
        data-marked={flag(marked.includes(index))}
        data-hinted={typeof hinted === 'number' && count <= hinted ? 'source' : undefined}
        data-lifted={lifted && count <= lifted.count ? lifted.by : undefined}
        data-spread={flag(spot)}
        data-target={count === 1 ? props.target : undefined}
        style={spot && { left: widths(spot.x), top: widths(spot.y) }}
        {...(label && { role: 'button', 'aria-label': label(language) })}
        {...atCursor(count)}
      />
    );
  }

  return (
    <div
      className="spider-column"
      role={cursorId ? 'group' : 'img'}
      aria-label={name}
      data-column={column}
      data-hinted={hinted === 'target' ? hinted : undefined}
      data-closed-runs={flag(fit?.hidesInsides && !fan)}
      style={style as CSSProperties | undefined}
    >
      <div
        className="spider-slot"
        data-target={cards.length === 0 ? props.target : undefined}
        {...(isEmptyButton && { role: 'button', 'aria-label': name })}
        {...atCursor(0)}
      />
      <CardLookContext.Provider value={look}>{cards.map(drawCard)}</CardLookContext.Provider>
    </div>
  );
}

export const Column = memo(ColumnOfCards, hasSameData);
