import { phrasebook, type Phrase } from './language';
import { shareEn } from './share.en';
import { shareVi } from './share.vi';

export type ShareKey = keyof typeof shareEn;

/** The words of sending a game as a link, and of receiving one. */
export const shareText = phrasebook<ShareKey>({ en: shareEn, vi: shareVi });

/** The words for the code of an error from `parseLink`. */
export function linkFault(code: string): Phrase {
  return shareText(`link.error.${code}` as ShareKey);
}
