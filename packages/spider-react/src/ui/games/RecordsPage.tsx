import { view } from '@spider-solitaire/core';
import { useState, type ReactNode } from 'react';
import type { GameResult, SpiderRecords } from '../../hook/spider';
import { formatDuration } from '../../messages/duration';
import { panelText, type PanelKey } from '../../messages/panels';
import { useLanguage, useWords } from '../../messages/use-words';
import { useSpiderContext } from '../context';
import { shortDayName } from '../daily/calendar-words';
import {
  durationOrNull,
  Figures,
  Fold,
  Group,
  LevelChoice,
  Note,
  type Figure,
} from '../panels/controls';
import { Panel } from '../panels/Modal';
import { Progress } from './Progress';

const OUTCOMES = ['won', 'helped', 'lost'] as const;
/** No win scores more, so the scale is the same for every player and level. */
const TOP_SCORE = 1300;

/** A bar for each game, as tall as its score. A screen reader gets the same games as a list. */
function RecentChart({ games }: { games: readonly GameResult[] }): ReactNode {
  const words = useWords(panelText);

  function describe({ at, outcome, score, moves, timeMs }: GameResult): string {
    return words('records.game', {
      date: shortDayName(at),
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
type Section = 'headline' | 'games' | 'best' | 'average';

function figuresOf(records: SpiderRecords, locale: string): Record<Section, Values> {
  const percent = (rate: number | null): string | undefined =>
    rate?.toLocaleString(locale, { style: 'percent' });
  const { wins, helpedWins, losses } = records;
  const ended = wins + helpedWins + losses;
  const played = Math.max(records.played, ended);
  return {
    headline: { wins, bestScore: records.bestScore, fastest: durationOrNull(records.fastestMs) },
    games: {
      won: wins,
      helpedWins,
      losses,
      unfinished: played - ended,
      played,
      winRate: percent(records.winRate),
    },
    best: {
      fewestMoves: records.fewestMoves,
      currentStreak: records.currentStreak,
      longestStreak: records.longestStreak,
      unaidedWins: records.unaidedWins,
      recentWinRate: percent(records.recentWinRate),
    },
    average: {
      averageScore: records.averageScore,
      averageMoves: records.averageMoves,
      averageTime: durationOrNull(records.averageMs),
    },
  };
}

export function RecordsPage(): ReactNode {
  const { spider, game } = useSpiderContext();
  const { locale } = useLanguage();
  const words = useWords(panelText);
  const [suits, setSuits] = useState(view(game).suits);
  const records = spider.library.records(suits);
  const { headline, games, best, average } = figuresOf(records, locale);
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
          <Group title={words('records.recent')}>
            <RecentChart games={records.recent} />
          </Group>
        </div>
        <div className="spider-group">
          <Figures figures={labelled(games)} isList />
          <Note>{words('records.winRate.note')}</Note>
          {spider.features.hint && <Progress suits={suits} />}
        </div>
      </div>
      <Fold title={words('records.others')}>
        <div className="spider-halves">
          <Figures figures={labelled(best)} isList />
          <Figures figures={labelled(average)} isList />
        </div>
      </Fold>
    </Panel>
  );
}
