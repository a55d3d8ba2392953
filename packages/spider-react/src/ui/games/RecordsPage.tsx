import { view } from '@spider-solitaire/core';
import { useState, type ReactNode } from 'react';
import type { GameResult, SpiderRecords } from '../../hook/spider';
import { formatDuration } from '../../messages/duration';
import { panelText, type PanelKey } from '../../messages/panels';
import { useLanguage, useWords } from '../../messages/use-words';
import { useSpiderContext } from '../context';
import { durationOrNull, Figures, Group, LevelChoice, type Figure } from '../panels/controls';
import { Panel } from '../panels/Modal';
import { Progress } from './Progress';

const OUTCOMES = ['won', 'helped', 'lost'] as const;
/** No win scores more, so the scale is the same for every player and level. */
const TOP_SCORE = 1300;

/** A bar for each game, as tall as its score. A screen reader gets the same games as a list. */
function RecentChart({ games }: { games: readonly GameResult[] }): ReactNode {
  const { locale } = useLanguage();
  const words = useWords(panelText);

  function describe({ at, outcome, score, moves, timeMs }: GameResult): string {
    return words('records.game', {
      date: new Date(at).toLocaleDateString(locale, { day: 'numeric', month: 'short' }),
      outcome: panelText(`records.outcome.${outcome}`),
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
          {games.map((game, place) => (
            <li
              key={place}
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

function figuresOf(records: SpiderRecords, locale: string): Record<Section, Values> {
  const percent = (rate: number | null): string | undefined =>
    rate?.toLocaleString(locale, { style: 'percent' });
  return {
    headline: { played: records.played, wins: records.wins, winRate: percent(records.winRate) },
    best: {
      bestScore: records.bestScore,
      fewestMoves: records.fewestMoves,
      fastest: durationOrNull(records.fastestMs),
    },
    average: {
      averageScore: records.averageScore,
      averageMoves: records.averageMoves,
      averageTime: durationOrNull(records.averageMs),
    },
    more: {
      recentWinRate: percent(records.recentWinRate),
      currentStreak: records.currentStreak,
      longestStreak: records.longestStreak,
      unaidedWins: records.unaidedWins,
      helpedWins: records.helpedWins,
    },
  };
}

export function RecordsPage(): ReactNode {
  const { spider, game } = useSpiderContext();
  const { locale } = useLanguage();
  const words = useWords(panelText);
  const [suits, setSuits] = useState(view(game).suits);
  const records = spider.library.records(suits);
  const { headline, best, average, more } = figuresOf(records, locale);
  const labelled = (values: Values): Figure[] =>
    Object.entries(values).map(([name, value]) => ({
      name,
      value,
      label: words(`records.${name}` as PanelKey),
    }));

  return (
    <Panel title={words('menu.records')} shape="wide-sheet">
      <div className="spider-halves">
        <div className="spider-stack">
          <LevelChoice value={suits} onChoose={setSuits} />
          <Figures figures={labelled(headline)} />
          {spider.features.hint && <Progress suits={suits} />}
          <Group title={words('records.recent')}>
            <RecentChart games={records.recent} />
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
