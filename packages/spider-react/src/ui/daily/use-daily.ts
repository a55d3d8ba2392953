// What the panels know of the daily challenge.
import type { Suits } from '@spider-solitaire/core';
import { localDate } from '@spider-solitaire/core/internal';
import { useEffect, useState } from 'react';
import type { DailyResult, SpiderDaily } from '../../hook/spider';
import { useSpiderContext } from '../context';

export interface Daily extends SpiderDaily {
  today: string;
  /** The best win of that date and level, or else the game under way, or else the one given up. */
  resultOf(date: string, suits: Suits): DailyResult | undefined;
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

export function useDaily(): Daily {
  const today = useToday();
  const daily = useSpiderContext().spider.library.daily(today);
  const all = [...daily.results, ...daily.attempts];
  return {
    ...daily,
    today,
    resultOf: (date, suits) => all.find((each) => each.date === date && each.suits === suits),
  };
}
