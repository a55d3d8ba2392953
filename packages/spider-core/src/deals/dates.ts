// Calendar dates as `YYYY-MM-DD`, and months as `YYYY-MM`. They have no time and no zone, so travel
// and summer time cannot move one, and they sort as text.
import type { Suits } from '../rules/card';
import { dailyDeal } from './daily';

/** The date's first moment in UTC. Format it with `timeZone: 'UTC'`. */
export function startOfDate(date: string): Date {
  return new Date(`${date}T00:00:00Z`);
}

function dateOf(moment: Date): string {
  return moment.toISOString().slice(0, 10);
}

export function isDate(text: string): boolean {
  return /^[1-9]\d{3}-\d\d-\d\d$/.test(text) && startOfDate(text).getUTCDate() === dayOf(text);
}

/** The date on the player's own calendar at that time. */
export function localDate(at: number): string {
  const local = new Date(at);
  return dateOf(new Date(Date.UTC(local.getFullYear(), local.getMonth(), local.getDate())));
}

export function dayOf(date: string): number {
  return Number(date.slice(8));
}

export function monthOf(date: string): string {
  return date.slice(0, 7);
}

export function addDays(date: string, days: number): string {
  const moment = startOfDate(date);
  moment.setUTCDate(moment.getUTCDate() + days);
  return dateOf(moment);
}

export function addMonths(month: string, months: number): string {
  const moment = startOfDate(`${month}-01`);
  moment.setUTCMonth(moment.getUTCMonth() + months);
  return monthOf(dateOf(moment));
}

export function datesIn(month: string): string[] {
  const dates = Array.from({ length: 31 }, (_, index) => addDays(`${month}-01`, index));
  return dates.filter((date) => monthOf(date) === month);
}

export function dealOn(date: string, suits: Suits): number {
  const [year, month, day] = date.split('-').map(Number) as [number, number, number];
  return dailyDeal(suits, { year, month, day });
}
