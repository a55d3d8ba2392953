import { createContext, useContext } from 'react';
import type { Language, Phrasebook, Values } from './language';

export const LanguageContext = createContext<Language>({ locale: 'en', overrides: {} });

export function useLanguage(): Language {
  return useContext(LanguageContext);
}

/** Returns a function that gives a phrasebook's texts in the game's language. */
export function useWords<Key extends string>(
  book: Phrasebook<Key>,
): (key: Key, values?: Values) => string {
  const language = useLanguage();
  return (key, values) => book(key, values)(language);
}
