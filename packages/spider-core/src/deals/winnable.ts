import type { Suits } from '../rules/card';
import { LAST_PROVED, UNPROVED } from './proved';

export function isProvedWinnable(suits: Suits, deal: number): boolean {
  return (
    Number.isInteger(deal) && deal >= 1 && deal <= LAST_PROVED && !UNPROVED[suits].includes(deal)
  );
}

/** The proved deal that `random`, from 0 up to but not including 1, picks. All are as likely. */
export function winnableDeal(suits: Suits, random: number): number {
  let deal = 1 + Math.floor(random * (LAST_PROVED - UNPROVED[suits].length));
  for (const skipped of UNPROVED[suits]) if (skipped <= deal) deal++;
  return deal;
}
