import { phrasebook, type Phrase } from './language';
import { panelsEn } from './panels.en';
import { panelsVi } from './panels.vi';

export type PanelKey = keyof typeof panelsEn;

/** The words of the menu and of every other panel. */
export const panelText = phrasebook<PanelKey>({ en: panelsEn, vi: panelsVi });

/** For keys made from a code, which a later core may add to. */
export function panelKeyOr(key: string, fallback: PanelKey): PanelKey {
  return key in panelsEn ? (key as PanelKey) : fallback;
}

/** The words for the code of an error from `parseLink`. */
export function linkFault(code: string): Phrase {
  return panelText(panelKeyOr(`link.error.${code}`, 'link.error.damaged'));
}
