import { dialogsEn } from './dialogs.en';
import { dialogsVi } from './dialogs.vi';
import { phrasebook } from './language';

export type DialogKey = keyof typeof dialogsEn;

/** The words of the menu and of every other dialog. */
export const dialogText = phrasebook<DialogKey>({ en: dialogsEn, vi: dialogsVi });

/** Each is named in itself, for the player who cannot read the one on screen. */
export const LANGUAGE_NAMES = { vi: 'Tiếng Việt', en: 'English' };

/** For keys made from a code, which a later core may add to. */
export function dialogKeyOr(key: string, fallback: DialogKey): DialogKey {
  return key in dialogsEn ? (key as DialogKey) : fallback;
}
