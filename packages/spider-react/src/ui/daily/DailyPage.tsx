// The daily challenge: the streak, the calendar, and the three deals of the chosen day.
import type { Suits } from '@spider-solitaire/core';
import { datesIn, LEVELS, monthOf } from '@spider-solitaire/core/internal';
import { useId, useState, type CSSProperties, type ReactNode } from 'react';
import { flag } from '../../cards/Card';
import { formatDuration } from '../../messages/duration';
import { panelText } from '../../messages/panels';
import { tableText } from '../../messages/table';
import { useLanguage, useWords } from '../../messages/use-words';
import { useSpiderContext } from '../context';
import { announceGame } from '../games/game-name';
import { isWin } from '../games/listed-game';
import { Note, SuitMarks } from '../panels/controls';
import { Feedback, type Report } from '../panels/Feedback';
import { Panel } from '../panels/Modal';
import { ShareWinLink } from '../share/SharePage';
import { dayName } from './calendar-words';
import { DailyPuzzles } from './DailyPuzzles';
import { Flame, Pip, Trophy } from './emblems';
import { Month, outcomeName } from './Month';
import { useDaily, type Daily } from './use-daily';

const MISSING: Report = { text: panelText('daily.missing'), isFault: true };

function Totals({ daily: { streak, longestStreak, months } }: { daily: Daily }): ReactNode {
  const words = useWords(panelText);
  const trophies = Object.values(months).filter(({ trophy }) => trophy).length;
  const totals = [
    ['streak', streak, <Flame key="" isLit={streak > 0} />],
    ['longest', longestStreak, null],
    ['trophies', trophies, <Trophy key="" metal={trophies > 0 ? 'gold' : null} />],
  ] as const;
  return (
    <dl className="spider-totals">
      {totals.map(([name, value, emblem]) => (
        <div key={name}>
          <dt className="spider-aside" dir="auto">
            {words(`daily.${name}`)}
          </dt>
          <dd data-figure={name}>
            {emblem}
            {value}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Goal({ daily, month }: { daily: Daily; month: string }): ReactNode {
  const words = useWords(panelText);
  const { daysWon = 0, trophy = null } = daily.months[month] ?? {};
  const days = datesIn(month).length;
  return (
    <div className="spider-month-goal" data-trophy={trophy ?? undefined}>
      <p dir="auto">
        <span data-figure="month">{words('daily.month', { won: daysWon, count: days })}</span>{' '}
        <span className="spider-aside">{words(`daily.month.${trophy ?? 'goal'}`)}</span>
      </p>
      <span
        className="spider-month-goal-bar"
        style={{ '--_share': daysWon / days } as CSSProperties}
      />
      <Trophy metal={trophy} />
    </div>
  );
}

function Level({ daily, date, suits }: { daily: Daily; date: string; suits: Suits }): ReactNode {
  const { spider } = useSpiderContext();
  const language = useLanguage();
  const result = daily.resultOf(date, suits);
  // A game that a fast clock or a journey has left in the future can still be finished.
  const isLocked = date > daily.today && result?.outcome !== 'unfinished';

  function play(): void {
    if (!isLocked) announceGame(spider, spider.playDaily(date, suits));
  }

  return (
    <button
      type="button"
      className="spider-button spider-challenge"
      data-action="level"
      data-level={suits}
      data-idle={flag(isLocked)}
      aria-disabled={isLocked}
      onClick={play}
    >
      <SuitMarks suits={suits} />
      <span className="spider-challenge-name" dir="auto">
        {tableText('level', { count: suits })(language)}
      </span>{' '}
      <span className="spider-challenge-state" dir="auto">
        {result ? (
          <span>
            <Pip outcome={result.outcome} /> {outcomeName(result)(language)}
          </span>
        ) : (
          <span className={isLocked ? undefined : 'spider-badge'}>
            {(isLocked ? panelText('daily.unplayed') : panelText('daily.play'))(language)}
          </span>
        )}{' '}
        {result && isWin(result) && spider.features.stats && (
          <span className="spider-aside">
            {panelText('games.score', { score: result.score })(language)} ·{' '}
            {formatDuration(result.timeMs)}
          </span>
        )}
      </span>
    </button>
  );
}

function ChosenDay({ daily, date }: { daily: Daily; date: string }): ReactNode {
  const language = useLanguage();
  const id = useId();
  const results = LEVELS.flatMap((suits) => daily.resultOf(date, suits) ?? []);
  const onTime = results.filter((one) => one.onTime).map(({ outcome }) => outcome);

  function note(): string {
    if (onTime.includes('helped') && !onTime.includes('won')) {
      return panelText('daily.note.helped')(language);
    }
    if (date === daily.today) return panelText('daily.note')(language);
    if (date > daily.today) return panelText('daily.note.future')(language);
    if (onTime.includes('won')) return panelText('daily.note.won')(language);
    const isBegun = onTime.includes('unfinished');
    return panelText(isBegun ? 'daily.note.begun' : 'daily.note.past')(language);
  }

  const title =
    date === daily.today
      ? panelText('daily.today.date', { date: dayName(date) })
      : panelText('menu.daily', { date: dayName(date) });
  return (
    <div className="spider-chosen-day" role="group" aria-labelledby={id}>
      <h3 id={id} dir="auto">
        {title(language)}
      </h3>
      <div className="spider-challenges">
        {LEVELS.map((suits) => (
          <Level key={suits} daily={daily} date={date} suits={suits} />
        ))}
      </div>
      <Note>{note()}</Note>
    </div>
  );
}

/** The best win of each level of the day, for as long as My games lists it. */
function ShareWins({ date }: { date: string }): ReactNode {
  const { library } = useSpiderContext().spider;
  const tableWords = useWords(tableText);
  const wins = library
    .games()
    .filter((game) => isWin(game) && game.purpose.type === 'daily' && game.purpose.date === date)
    .sort((a, b) => b.score - a.score);
  return (
    <div className="spider-list">
      {LEVELS.flatMap((suits) => wins.find((win) => win.suits === suits) ?? []).map((win) => (
        <ShareWinLink key={win.id} summary={win} note={tableWords('level', { count: win.suits })} />
      ))}
    </div>
  );
}

export function DailyPage({ date }: { date?: string }): ReactNode {
  const { library, features } = useSpiderContext().spider;
  const words = useWords(panelText);
  const daily = useDaily();
  // Until the player picks another day, the choice follows today through midnight.
  const [picked, pick] = useState(date === daily.today ? undefined : date);
  const chosen = picked ?? daily.today;
  return (
    <Panel title={words('daily.title')} shape="wide-sheet">
      {!library.isComplete && <Feedback report={MISSING} />}
      <div className="spider-daily">
        <Totals daily={daily} />
        <Month
          daily={daily}
          chosen={chosen}
          onChoose={(day) => pick(day === daily.today ? undefined : day)}
        />
        <Goal daily={daily} month={monthOf(chosen)} />
        <ChosenDay daily={daily} date={chosen} />
      </div>
      <ShareWins date={chosen} />
      {features.hint && <DailyPuzzles today={daily.today} />}
    </Panel>
  );
}
