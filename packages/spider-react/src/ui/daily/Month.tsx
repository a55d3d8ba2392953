// One month of the calendar. The arrow keys move through the days, and on into the next month.
import {
  addDays,
  addMonths,
  datesIn,
  dayOf,
  LEVELS,
  monthOf,
  startOfDate,
} from '@spider-solitaire/core/internal';
import { useId, useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { Icon } from '../../board/Icon';
import { flag } from '../../cards/Card';
import type { DailyResult } from '../../hook/spider';
import { joined, type Phrase } from '../../messages/language';
import { panelText } from '../../messages/panels';
import { tableText } from '../../messages/table';
import { useLanguage, useWords } from '../../messages/use-words';
import { isWin } from '../games/listed-game';
import { reveal } from '../panels/focus';
import { ICONS } from '../panels/icons';
import { dateName, firstWeekday } from './calendar-words';
import { Pip } from './emblems';
import type { Daily } from './use-daily';

const WEEK = [0, 1, 2, 3, 4, 5, 6];

export function outcomeName({ outcome, onTime }: DailyResult): Phrase {
  if (outcome === 'unfinished') return panelText('levels.underWay');
  return panelText(
    outcome === 'lost' || onTime ? `records.outcome.${outcome}` : `daily.late.${outcome}`,
  );
}

interface DayProps {
  date: string;
  daily: Daily;
  isChosen: boolean;
  onChoose(date: string): void;
}

function Day({ date, daily, isChosen, onChoose }: DayProps): ReactNode {
  const language = useLanguage();
  const results = LEVELS.map((suits) => daily.resultOf(date, suits));
  const played = results.flatMap((result) => result ?? []);
  const wins = played.filter(isWin);
  const label = [
    dateName(date, { dateStyle: 'full' }),
    ...played.map((result) =>
      panelText('daily.level', {
        level: tableText('level', { count: result.suits }),
        result: outcomeName(result),
      }),
    ),
  ];
  const won = wins.some(({ onTime }) => onTime) ? 'on-time' : 'late';

  return (
    <td role="gridcell" aria-selected={isChosen} data-won={wins.length > 0 ? won : undefined}>
      <button
        type="button"
        className="spider-button spider-day"
        data-date={date}
        data-future={flag(date > daily.today && played.length === 0)}
        aria-current={date === daily.today ? 'date' : undefined}
        aria-label={joined(label, '. ')(language)}
        tabIndex={isChosen ? 0 : -1}
        onClick={() => onChoose(date)}
      >
        <span className="spider-day-number">{dayOf(date)}</span>
        <span className="spider-pips">
          {played.length > 0 &&
            results.map((result, level) => <Pip key={level} outcome={result?.outcome} />)}
        </span>
      </button>
    </td>
  );
}

/** Past this month, only those that hold a result, as a clock that was fast leaves behind. */
function monthBeside(
  { today, results, attempts }: Daily,
  month: string,
  step: 1 | -1,
): string | undefined {
  const thisMonth = monthOf(today);
  const beside = addMonths(month, step);
  if (beside <= thisMonth) return beside;
  const months = [thisMonth, ...[...results, ...attempts].map(({ date }) => monthOf(date))].sort();
  return step > 0 ? months.find((one) => one > month) : months.filter((one) => one < month).at(-1);
}

interface MonthProps {
  daily: Daily;
  chosen: string;
  onChoose(date: string): void;
}

export function Month({ daily, chosen, onChoose }: MonthProps): ReactNode {
  const language = useLanguage();
  const words = useWords(panelText);
  const id = useId();
  const grid = useRef<HTMLTableElement>(null);
  const shouldFocus = useRef(false);
  useLayoutEffect(() => {
    // The player is at the keys, so the day may scroll into view.
    if (shouldFocus.current) grid.current!.querySelector<HTMLElement>('[tabindex="0"]')!.focus();
    shouldFocus.current = false;
  }, [chosen]);

  // On a small phone the end of the month lies under the day's three deals.
  useLayoutEffect(() => reveal(grid.current!.querySelector('[tabindex="0"]')!), []);

  const month = monthOf(chosen);
  const dates = datesIn(month);
  const weekStart = firstWeekday(language.locale, navigator.languages);
  const columnOf = (date: string): number => (startOfDate(date).getUTCDay() + 7 - weekStart) % 7;
  const blanks = columnOf(dates[0]!);
  const weeks = Array.from({ length: Math.ceil((blanks + dates.length) / 7) }, (_, week) =>
    WEEK.map((column) => addDays(dates[0]!, 7 * week + column - blanks)),
  );

  /** The same day of the month beside this one, or as near as there is. */
  function turned(step: 1 | -1): string {
    const beside = monthBeside(daily, month, step);
    if (!beside) return chosen;
    if (beside === monthOf(daily.today)) return daily.today;
    return datesIn(beside).slice(0, dayOf(chosen)).at(-1)!;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const column = columnOf(chosen);
    const target = {
      ArrowLeft: addDays(chosen, -1),
      ArrowRight: addDays(chosen, 1),
      ArrowUp: addDays(chosen, -7),
      ArrowDown: addDays(chosen, 7),
      Home: addDays(chosen, -column),
      End: addDays(chosen, 6 - column),
      PageUp: turned(-1),
      PageDown: turned(1),
    }[event.key];
    if (!target || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const inReach = [month, monthBeside(daily, month, -1), monthBeside(daily, month, 1)];
    if (target === chosen || !inReach.includes(monthOf(target))) return;
    shouldFocus.current = true;
    onChoose(target);
  }

  const turner = (name: 'previous' | 'next', step: 1 | -1): ReactNode => (
    <button
      type="button"
      className="spider-button spider-round"
      data-action={`${name}-month`}
      aria-label={words(`daily.${name}`)}
      aria-disabled={!monthBeside(daily, month, step)}
      onClick={() => onChoose(turned(step))}
    >
      <Icon path={ICONS.back} />
    </button>
  );

  return (
    <div className="spider-month">
      <div className="spider-month-head">
        <h3 id={id} aria-live="polite" dir="auto">
          {dateName(chosen, { month: 'long', year: 'numeric' })(language)}
        </h3>
        {month !== monthOf(daily.today) && (
          <button
            type="button"
            className="spider-button"
            data-action="today"
            onClick={() => {
              shouldFocus.current = true;
              onChoose(daily.today);
            }}
          >
            {words('daily.today')}
          </button>
        )}
        {turner('previous', -1)}
        {turner('next', 1)}
      </div>
      <table ref={grid} role="grid" aria-labelledby={id} onKeyDown={onKeyDown}>
        <thead>
          <tr>
            {weeks[0]!.map((date) => (
              <th key={date} scope="col" abbr={dateName(date, { weekday: 'long' })(language)}>
                {dateName(date, { weekday: 'narrow' })(language)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((date) =>
                monthOf(date) === month ? (
                  <Day key={date} {...{ date, daily, onChoose }} isChosen={date === chosen} />
                ) : (
                  <td key={date} />
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
