import type { ReactNode } from 'react';
import { useSurroundings, useWords } from '../../component/context';
import type { RecentGame } from '../../keeping/summary';
import { dialogText } from '../../messages/dialogs';
import { formatDuration } from '../../messages/duration';

const OUTCOMES = ['won', 'helped', 'lost'] as const;
/** No win scores more, so the scale is the same for every player and level. */
const TOP_SCORE = 1300;

/** A bar for each game, as tall as its score. A screen reader gets the same games as a list. */
export function RecentChart({ games }: { games: readonly RecentGame[] }): ReactNode {
  const { locale } = useSurroundings().language;
  const words = useWords(dialogText);

  function describe({ at, outcome, score, moves, timeMs }: RecentGame): string {
    return words('records.game', {
      date: new Date(at).toLocaleDateString(locale, { day: 'numeric', month: 'short' }),
      outcome: dialogText(`records.outcome.${outcome}`),
      score,
      count: moves,
      time: formatDuration(timeMs),
    });
  }

  return (
    <>
      <div className="spider-chart">
        {games.length === 0 ? (
          <p className="spider-aside" dir="auto">
            {words('records.none')}
          </p>
        ) : (
          <>
            <span className="spider-chart-scale" aria-hidden>
              <span>{TOP_SCORE}</span>
              <span>0</span>
            </span>
            <ol role="list">
              {games.map((game) => (
                <li
                  key={game.id}
                  data-outcome={game.outcome}
                  title={describe(game)}
                  style={{ height: `${Math.min(Math.max(game.score / TOP_SCORE, 0), 1) * 100}%` }}
                >
                  <span className="spider-unseen">{describe(game)}</span>
                </li>
              ))}
            </ol>
          </>
        )}
      </div>
      <div className="spider-legend spider-aside" aria-hidden>
        {OUTCOMES.map((outcome) => (
          <span key={outcome} dir="auto">
            <span data-outcome={outcome} />
            {words(`records.outcome.${outcome}`)}
          </span>
        ))}
      </div>
    </>
  );
}
