// Dates as the player's language writes them.
import { localDate, startOfDate } from '@spider-solitaire/core/internal';
import type { Phrase } from '../../messages/language';

export function dateName(date: string, parts: Intl.DateTimeFormatOptions): Phrase {
  // The daily calendar has Gregorian months, so every date does, also where others are usual.
  const options = { ...parts, timeZone: 'UTC', calendar: 'gregory' };
  return ({ locale }) => startOfDate(date).toLocaleDateString(locale, options);
}

export function dayName(date: string): Phrase {
  return dateName(date, { day: 'numeric', month: 'long' });
}

/** The day on which something happened here, with its year if that is another. */
export function shortDayName(at: number): Phrase {
  const year = new Date(at).getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return dateName(localDate(at), { day: 'numeric', month: 'short', year });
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
