import { changeAddress } from './address.ts';
import { showLanguage, storeLanguage, type Language } from './language.ts';

/** The player's own choice. Where it cannot be stored, the address carries it through a reload. */
export function chooseLanguage(language: Language): void {
  showLanguage(language);
  changeAddress({ lang: storeLanguage(language) ? null : language });
}
