// The ways to the calendar from other dialogs.
import type { ReactNode } from 'react';
import { dailyText } from '../../../messages/daily';
import { dialogText } from '../../../messages/dialogs';
import type { Phrase } from '../../../messages/language';
import { useLanguage } from '../../../messages/use-words';
import { monthSummary } from '../../../storage/daily-summary';
import { isDate, monthOf } from '../../../storage/dates';
import { useSessionState, useSpiderContext } from '../../context';
import { Flame, Leaf, Trophy } from './emblems';
import { isWin, useDaily, type Daily } from './use-daily';

function invitation({ today, results, streak }: Daily): Phrase {
  const count = streak.current;
  if (results.some((one) => one.date === today && isWin(one))) {
    return dailyText(count > 1 ? 'daily.invite.done.streak' : 'daily.invite.done', { count });
  }
  return dailyText(count > 0 ? 'daily.invite.streak' : 'daily.invite', { count });
}

export function DailyInvitation({ onPress }: { onPress(): void }): ReactNode {
  const language = useLanguage();
  const daily = useDaily();
  return (
    <button
      type="button"
      className="spider-button spider-link spider-invitation"
      data-action="daily"
      onClick={onPress}
    >
      <Leaf date={daily.today} />
      <span className="spider-words" dir="auto">
        {dialogText('daily.title')(language)}{' '}
        <span className="spider-aside">{invitation(daily)(language)}</span>
      </span>
    </button>
  );
}

/** What the win of a daily challenge has earned. */
export function DailyWin(): ReactNode {
  const { commands, features } = useSpiderContext();
  const language = useLanguage();
  const mark = useSessionState((state) => state.daily);
  const { results, streak } = useDaily();
  if (!mark || !isDate(mark.date) || !features.otherGames) return null;

  const { daysWon, days, trophy } = monthSummary(results, monthOf(mark.date));
  const isStreak = !trophy && mark.onTime && streak.current > 0;
  const earned = isStreak
    ? dailyText('daily.streak.count', { count: streak.current })
    : dailyText(trophy ? `daily.month.${trophy}` : 'daily.month', { won: daysWon, count: days });
  return (
    <button
      type="button"
      className="spider-button spider-link spider-earned"
      data-action="daily"
      onClick={() => commands.openDialog({ name: 'daily' })}
    >
      {isStreak ? <Flame isLit /> : <Trophy metal={trophy} />}
      <span className="spider-words" dir="auto">
        {earned(language)}{' '}
        <span className="spider-aside">{dailyText('daily.calendar')(language)}</span>
      </span>
    </button>
  );
}
