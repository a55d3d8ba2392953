// The cards that are still face down or in the stock, counted from those that are not.
import { gameAt, view, type Face, type GameView, type Suit } from '@spider-solitaire/core';
import { faceOf, KING, RUNS_TO_WIN, stepCount } from '@spider-solitaire/core/internal';
import { useState, type ReactNode } from 'react';
import { SUIT_PATHS } from '../../cards/shapes';
import { onScreen } from '../../messages/language';
import { panelText } from '../../messages/panels';
import { rankName, suitName } from '../../messages/table';
import { useLanguage, useWords } from '../../messages/use-words';
import { useSpiderContext } from '../context';
import { Replay } from '../panels/Replay';

const SUITS: readonly Suit[] = ['S', 'H', 'D', 'C'];
const RANKS = Array.from({ length: KING }, (_, index) => KING - index);

function unseenCount({ suits, columns, done }: GameView, face: Face): number {
  const faceUp = columns.flat().filter((card) => card.face === face).length;
  return RUNS_TO_WIN / suits - done.filter((suit) => suit === face[1]).length - faceUp;
}

const sum = (counts: readonly number[]): number => counts.reduce((a, b) => a + b, 0);

export function UnseenCards(): ReactNode {
  const { game } = useSpiderContext();
  const language = useLanguage();
  const words = useWords(panelText);
  const [chosen, choose] = useState(Infinity);
  const step = Math.min(chosen, stepCount(game));
  const table = view(gameAt(game, step));
  const rows = SUITS.slice(0, table.suits).map((suit) => ({
    suit,
    counts: RANKS.map((rank) => unseenCount(table, faceOf({ rank, suit }))),
  }));
  const totals = RANKS.map((_, column) => sum(rows.map(({ counts }) => counts[column]!)));
  const cells = (counts: readonly number[]): ReactNode =>
    counts.map((count, column) => (
      <td key={column} data-count={count}>
        {count}
      </td>
    ));

  return (
    <Replay game={game} step={step} onStep={choose}>
      <p dir="auto">{words('unseen.count', { count: sum(totals) })}</p>
      <table className="spider-unseen-cards" aria-label={words('unseen.title')} translate="no">
        <thead>
          <tr>
            <td />
            {RANKS.map((rank) => (
              <th key={rank} scope="col">
                {onScreen(rankName(rank), language)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ suit, counts }) => (
            <tr key={suit}>
              <th scope="row">
                <span className="spider-suits" data-count={1}>
                  <svg
                    viewBox="0 0 24 24"
                    data-suit={suit}
                    role="img"
                    aria-label={suitName(suit)(language)}
                  >
                    <path d={SUIT_PATHS[suit]} />
                  </svg>
                </span>
              </th>
              {cells(counts)}
            </tr>
          ))}
        </tbody>
        {rows.length > 1 && (
          <tfoot>
            <tr>
              <th scope="row">{words('unseen.all')}</th>
              {cells(totals)}
            </tr>
          </tfoot>
        )}
      </table>
    </Replay>
  );
}
