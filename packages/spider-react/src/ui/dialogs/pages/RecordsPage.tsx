import { view } from '@spider-solitaire/core';
import { useState, type ReactNode } from 'react';
import { dialogText, type DialogKey } from '../../../messages/dialogs';
import { formatDuration } from '../../../messages/duration';
import { useLanguage, useWords } from '../../../messages/use-words';
import type { GameResult, Summary } from '../../../session/my-games';
import { durationOrNull, Figures, Group, LevelChoice, type Figure } from '../controls';
import { useSummary } from '../games';
import { Panel } from '../Modal';
import type { PageProps } from './page';

const OUTCOMES = ['won', 'helped', 'lost'] as const;
/** No win scores more, so the scale is the same for every player and level. */
const TOP_SCORE = 1300;

/** A bar for each game, as tall as its score. A screen reader gets the same games as a list. */
function RecentChart({ games }: { games: readonly GameResult[] }): ReactNode {
  const { locale } = useLanguage();
  const words = useWords(dialogText);

  function describe({ at, outcome, score, moves, timeMs }: GameResult): string {
    return words('records.game', {
      date: new Date(at).toLocaleDateString(locale, { day: 'numeric', month: 'short' }),
      outcome: dialogText(`records.outcome.${outcome}`),
      score,
      count: moves,
      time: formatDuration(timeMs),
    });
  }

  if (games.length === 0)
    return (
      <p className="spider-nothing" dir="auto">
        {words('records.none')}
      </p>
    );
  return (
    <>
      <div className="spider-chart">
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

/** Each is named as its `records.` message is. */
type Values = Record<string, Figure['value']>;
type Section = 'headline' | 'best' | 'average' | 'more';

function figuresOf(summary: Summary, locale: string): Record<Section, Values> {
  const percent = (rate: number | null): string | undefined =>
    rate?.toLocaleString(locale, { style: 'percent' });
  return {
    headline: { played: summary.played, wins: summary.wins, winRate: percent(summary.winRate) },
    best: {
      bestScore: summary.bestScore,
      fewestMoves: summary.fewestMoves,
      fastest: durationOrNull(summary.fastestMs),
    },
    average: {
      averageScore: summary.averageScore,
      averageMoves: summary.averageMoves,
      averageTime: durationOrNull(summary.averageMs),
    },
    more: {
      recentWinRate: percent(summary.recentWinRate),
      currentStreak: summary.currentStreak,
      longestStreak: summary.longestStreak,
      unaidedWins: summary.unaidedWins,
      helpedWins: summary.helpedWins,
    },
  };
}

export function RecordsPage({ game, onBack }: PageProps): ReactNode {
  const { locale } = useLanguage();
  const words = useWords(dialogText);
  const [suits, setSuits] = useState(view(game).suits);
  const summary = useSummary(suits);
  const { headline, best, average, more } = figuresOf(summary, locale);
  const labelled = (values: Values): Figure[] =>
    Object.entries(values).map(([name, value]) => ({
      name,
      value,
      label: words(`records.${name}` as DialogKey),
    }));

  return (
    <Panel title={words('menu.records')} shape="wide-sheet" onBack={onBack}>
      <div className="spider-halves">
        <div className="spider-stack">
          <LevelChoice value={suits} onChoose={setSuits} />
          <Figures figures={labelled(headline)} />
          <Group title={words('records.recent')}>
            <RecentChart games={summary.recent} />
          </Group>
        </div>
        <div className="spider-group">
          {[best, average, more].map((values, index) => (
            <Figures key={index} figures={labelled(values)} isList />
          ))}
        </div>
      </div>
    </Panel>
  );
}
