import { coachEn } from './coach.en';
import { coachVi } from './coach.vi';
import { phrasebook } from './language';

export type CoachKey = keyof typeof coachEn;

/** The words of hints, of the solver and of a first game's prompts. */
export const coachText = phrasebook<CoachKey>({ en: coachEn, vi: coachVi });
