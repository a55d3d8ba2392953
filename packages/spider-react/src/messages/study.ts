import { phrasebook } from './language';
import { studyEn } from './study.en';
import { studyVi } from './study.vi';

export type StudyKey = keyof typeof studyEn;

/** The words of the timeline, the unseen cards and practice games. */
export const studyText = phrasebook<StudyKey>({ en: studyEn, vi: studyVi });
