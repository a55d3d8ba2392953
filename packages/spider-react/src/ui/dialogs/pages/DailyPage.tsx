// The daily challenge: the streak, the calendar, and the three deals of the chosen day.
import type { Suits } from '@spider-solitaire/core';
import { LEVELS } from '@spider-solitaire/core/internal';
import { useId, useState, type CSSProperties, type ReactNode } from 'react';
import { flag } from '../../../cards/Card';
import { dailyText } from '../../../messages/daily';
import { dialogText } from '../../../messages/dialogs';
import { formatDuration } from '../../../messages/duration';
import { tableText } from '../../../messages/table';
import { useLanguage, useWords } from '../../../messages/use-words';
import { areResultsMissing, playDaily } from '../../../session/daily';
import { monthSummary, trophyCount } from '../../../storage/daily-summary';
import { monthOf } from '../../../storage/dates';
import { useSpiderContext } from '../../context';
import { Note, SuitMarks } from '../controls';
import { dayName } from '../daily/calendar-words';
import { Flame, Pip, Trophy } from '../daily/emblems';
import { Month, outcomeName } from '../daily/Month';
import { isWin, useDaily, type Daily } from '../daily/use-daily';
import { Feedback, type Outcome } from '../Feedback';
import { announceGame } from '../games';
import { Panel } from '../Modal';

const MISSING: Outcome = { text: dailyText('daily.missing'), isFault: true };

function Totals({ daily: { streak, results } }: { daily: Daily }): ReactNode {
  const words = useWords(dailyText);
  const trophies = trophyCount(results);
  const totals = [
    ['streak', streak.current, <Flame key="" isLit={streak.current > 0} />],
    ['longest', streak.longest, null],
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
  const words = useWords(dailyText);
  const { daysWon, days, trophy } = monthSummary(daily.results, month);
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
  const context = useSpiderContext();
  const { session, commands, features } = context;
  const language = useLanguage();
  const standing = daily.standing(date, suits);
  // A game that a fast clock or a journey has left in the future can still be finished.
  const isLocked = date > daily.today && standing?.outcome !== 'unfinished';

  function play(): void {
    if (isLocked) return;
    commands.openDialog(null);
    playDaily(session, date, suits, () => announceGame(context));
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
        {standing ? (
          <span>
            <Pip outcome={standing.outcome} /> {outcomeName(standing)(language)}
          </span>
        ) : (
          <span className={isLocked ? undefined : 'spider-badge'}>
            {(isLocked ? dialogText('daily.unplayed') : dailyText('daily.play'))(language)}
          </span>
        )}{' '}
        {standing && isWin(standing) && features.stats && (
          <span className="spider-aside">
            {dialogText('games.score', { score: standing.score })(language)} ·{' '}
            {formatDuration(standing.timeMs)}
          </span>
        )}
      </span>
    </button>
  );
}

function ChosenDay({ daily, date }: { daily: Daily; date: string }): ReactNode {
  const language = useLanguage();
  const id = useId();
  const standings = LEVELS.flatMap((suits) => daily.standing(date, suits) ?? []);
  const onTime = standings.filter((one) => one.onTime).map(({ outcome }) => outcome);

  function note(): string {
    if (onTime.includes('helped') && !onTime.includes('won')) {
      return dailyText('daily.note.helped')(language);
    }
    if (date === daily.today) return dialogText('daily.note')(language);
    if (date > daily.today) return dailyText('daily.note.future')(language);
    if (onTime.includes('won')) return dailyText('daily.note.won')(language);
    const isBegun = onTime.includes('unfinished');
    return dailyText(isBegun ? 'daily.note.begun' : 'daily.note.past')(language);
  }

  const title =
    date === daily.today
      ? dailyText('daily.today.date', { date: dayName(date) })
      : dialogText('menu.daily', { date: dayName(date) });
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

export function DailyPage({ onBack }: { onBack?(): void }): ReactNode {
  const { session } = useSpiderContext();
  const words = useWords(dialogText);
  const daily = useDaily();
  // Until the player picks another day, the choice follows today through midnight.
  const [picked, pick] = useState<string>();
  const chosen = picked ?? daily.today;
  return (
    <Panel title={words('daily.title')} shape="wide-sheet" onBack={onBack}>
      {areResultsMissing(session) && <Feedback outcome={MISSING} />}
      <div className="spider-daily">
        <Totals daily={daily} />
        <Month
          daily={daily}
          chosen={chosen}
          onChoose={(date) => pick(date === daily.today ? undefined : date)}
        />
        <Goal daily={daily} month={monthOf(chosen)} />
        <ChosenDay daily={daily} date={chosen} />
      </div>
    </Panel>
  );
}
