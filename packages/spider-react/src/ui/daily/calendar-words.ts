// Dates as the player's language writes them.
import { startOfDate } from '@spider-solitaire/core/internal';
import type { Phrase } from '../../messages/language';

export function dateName(date: string, parts: Intl.DateTimeFormatOptions): Phrase {
  // The grid has Gregorian months, also for a language that prefers others.
  const options = { ...parts, timeZone: 'UTC', calendar: 'gregory' };
  return ({ locale }) => startOfDate(date).toLocaleDateString(locale, options);
}

export function dayName(date: string): Phrase {
  return dateName(date, { day: 'numeric', month: 'long' });
}

/** The larger regions whose week starts on Sunday, for Firefox, which cannot be asked. */
const SUNDAY_REGIONS = /^(US|CA|MX|BR|CO|PE|JP|KR|TW|HK|SG|TH|PH|ID|IN|PK|IL|SA|ZA|PT)$/;

type WeekInfo = { firstDay: number };
type Locale = Intl.Locale & { weekInfo?: WeekInfo; getWeekInfo?(): WeekInfo };

/** From 0 for Sunday. A bare language, such as `en`, takes its region from the browser's own. */
export function firstWeekday(tag: string, browserTags: readonly string[]): number {
  const regional = browserTags.find(
    (own) => own.startsWith(`${tag}-`) && /^\w+-[A-Z]{2}$/.test(own),
  );
  const locale: Locale = new Intl.Locale(regional ?? tag);
  const week = locale.getWeekInfo?.() ?? locale.weekInfo;
  if (week) return week.firstDay % 7;
  return SUNDAY_REGIONS.test(locale.maximize().region ?? '') ? 0 : 1;
}
