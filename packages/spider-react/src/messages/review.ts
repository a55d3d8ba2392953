import { phrasebook } from './language';
import { reviewEn } from './review.en';
import { reviewVi } from './review.vi';

export type ReviewKey = keyof typeof reviewEn;

/** The words of a game's review. */
export const reviewText = phrasebook<ReviewKey>({ en: reviewEn, vi: reviewVi });
