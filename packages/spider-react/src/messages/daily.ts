import { dailyEn } from './daily.en';
import { dailyVi } from './daily.vi';
import { phrasebook } from './language';

export type DailyKey = keyof typeof dailyEn;

/** The words of the daily challenge and of the grades. */
export const dailyText = phrasebook<DailyKey>({ en: dailyEn, vi: dailyVi });
