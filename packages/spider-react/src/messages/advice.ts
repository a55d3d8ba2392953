import { adviceEn } from './advice.en';
import { adviceVi } from './advice.vi';
import { phrasebook } from './language';

export type AdviceKey = keyof typeof adviceEn;

/** The words of hints and of the solver. */
export const adviceText = phrasebook<AdviceKey>({ en: adviceEn, vi: adviceVi });
