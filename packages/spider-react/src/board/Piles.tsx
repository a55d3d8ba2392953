// The cards that are in no column: the stock, and the finished runs.
import type { CardView } from '@spider-solitaire/core';
import { COLUMNS, KING, RUNS_TO_WIN } from '@spider-solitaire/core/internal';
import { memo, type ReactNode } from 'react';
import { Card, flag } from '../cards/Card';
import { tableText } from '../messages/table';
import { useWords } from '../messages/use-words';
import { hasSameData } from './hooks';

interface StockProps {
  /** In dealing order. Missing until the game has loaded. */
  cards?: readonly CardView[];
  isButton: boolean;
  isHinted: boolean;
  isMarked: boolean;
}

/** One packet for each deal left. The next deal is on top, at the left. */
function StockPile({ cards, isButton, isHinted, isMarked }: StockProps): ReactNode {
  const words = useWords(tableText);
  const count = cards && cards.length / COLUMNS;
  const name = words('stock', { count: count ?? 0 });
  const drawn = cards?.map(({ id }, index) => (
    <Card
      key={id}
      data-card={id}
      data-pile="stock"
      data-index={index}
      data-covered={flag(index % COLUMNS)}
    />
  ));
  drawn?.reverse();
  // The Deal button and its keys serve the keyboard, so this is no tab stop.
  return (
    <div
      className="spider-stock"
      role={isButton ? 'button' : 'img'}
      aria-label={isMarked ? words('card.marked', { card: name }) : name}
      data-stock=""
      data-hinted={isHinted ? 'deal' : undefined}
      data-marked={flag(isMarked)}
    >
      {Array.from({ length: count ?? 0 }, (_, packet) => (
        <div key={packet} className="spider-packet">
          {drawn!.slice(packet * COLUMNS, (packet + 1) * COLUMNS)}
        </div>
      ))}
      <span className="spider-stock-count">{count}</span>
    </div>
  );
}

/** Eight places, each filled by a finished run. Its Ace lands first, and shows until its King does. */
function DonePlaces({ runs }: { runs: readonly (readonly CardView[])[] }): ReactNode {
  const words = useWords(tableText);
  return (
    <div
      className="spider-done"
      data-done=""
      role="img"
      aria-label={words('done', { count: runs.length })}
    >
      {Array.from({ length: RUNS_TO_WIN }, (_, place) => (
        <div key={place} className="spider-place">
          {runs[place]?.map(({ id, face }, depth) => (
            <Card
              key={id}
              face={face}
              data-card={id}
              data-pile="done"
              data-index={place * KING + depth}
              data-covered={flag(depth > 0 && depth < KING - 1)}
            />
          ))}
        </div>
      ))}
    </div>
  );
}

export const Stock = memo(StockPile, hasSameData);
export const Done = memo(DonePlaces, hasSameData);
