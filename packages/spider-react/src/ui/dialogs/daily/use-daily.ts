// What the dialogs know of the daily challenge.
import type { Suits } from '@spider-solitaire/core';
import { useEffect, useState } from 'react';
import { dailyResults } from '../../../session/daily';
import { byMerit, challengeOf, type DailyResult } from '../../../storage/daily-results';
import { streakOf, type Streak } from '../../../storage/daily-summary';
import { localDate } from '../../../storage/dates';
import type { Outcome } from '../../../storage/saved-game';
import { useSpiderContext } from '../../context';
import { useMyGames } from '../games';

/** How a day's challenge stands at one level. */
export interface Standing extends Omit<DailyResult, 'outcome'> {
  outcome: Outcome;
}

export interface Daily {
  today: string;
  results: DailyResult[];
  streak: Streak;
  /** Its best win, or else the game under way, or else the one given up. */
  standing(date: string, suits: Suits): Standing | undefined;
}

/** Today on the player's own calendar, also after midnight. */
export function useToday(): string {
  const [today, setToday] = useState(() => localDate(Date.now()));
  useEffect(() => {
    // One timer set for midnight would miss it if the device slept, or its clock was changed.
    const timer = setInterval(() => setToday(localDate(Date.now())), 1000);
    return () => clearInterval(timer);
  }, []);
  return today;
}

export function isWin({ outcome }: Standing): boolean {
  return outcome === 'won' || outcome === 'helped';
}

export function useDaily(): Daily {
  const { session } = useSpiderContext();
  const today = useToday();
  const underWay = useMyGames().unfinished.flatMap((entry) => {
    const mark = challengeOf(entry);
    return mark ? { ...entry, ...mark } : [];
  });
  const results = dailyResults(session);

  function standing(date: string, suits: Suits): Standing | undefined {
    const isIt = (one: Standing): boolean => one.date === date && one.suits === suits;
    const ended = results.filter(isIt).sort(byMerit);
    const [best] = ended;
    if (!best || !isWin(best)) return underWay.find(isIt) ?? best;
    return { ...best, onTime: ended.some((one) => one.onTime && isWin(one)) };
  }

  return { today, results, streak: streakOf(results, today), standing };
}
