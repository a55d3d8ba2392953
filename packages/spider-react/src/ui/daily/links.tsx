// The ways to the calendar from other dialogs.
import { datesIn, monthOf } from '@spider-solitaire/core/internal';
import type { ReactNode } from 'react';
import type { Phrase } from '../../messages/language';
import { panelText } from '../../messages/panels';
import { useLanguage } from '../../messages/use-words';
import { useSpiderContext } from '../context';
import { openOnTop } from '../navigation';
import { Flame, Leaf, Trophy } from './emblems';
import { useDaily, type Daily } from './use-daily';

function invitation({ today, results, streak: count }: Daily): Phrase {
  if (results.some((one) => one.date === today)) {
    return panelText(count > 1 ? 'daily.invite.done.streak' : 'daily.invite.done', { count });
  }
  return panelText(count > 0 ? 'daily.invite.streak' : 'daily.invite', { count });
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
        {panelText('daily.title')(language)}{' '}
        <span className="spider-aside">{invitation(daily)(language)}</span>
      </span>
    </button>
  );
}

/** What the win of a daily challenge has earned. */
export function DailyWin(): ReactNode {
  const { spider } = useSpiderContext();
  const language = useLanguage();
  const { purpose } = spider.summary!;
  const { months, streak } = useDaily();
  if (purpose.type !== 'daily' || !spider.features.otherGames) return null;

  const month = monthOf(purpose.date);
  const { daysWon = 0, trophy = null } = months[month] ?? {};
  const days = datesIn(month).length;
  const isStreak = !trophy && purpose.onTime && streak > 0;
  const earned = isStreak
    ? panelText('daily.streak.count', { count: streak })
    : panelText(trophy ? `daily.month.${trophy}` : 'daily.month', { won: daysWon, count: days });
  return (
    <button
      type="button"
      className="spider-button spider-link spider-earned"
      data-action="daily"
      onClick={() => openOnTop(spider, { name: 'daily', date: purpose.date })}
    >
      {isStreak ? <Flame isLit /> : <Trophy metal={trophy} />}
      <span className="spider-words" dir="auto">
        {earned(language)}{' '}
        <span className="spider-aside">{panelText('daily.calendar')(language)}</span>
      </span>
    </button>
  );
}
