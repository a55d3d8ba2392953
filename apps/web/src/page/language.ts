import { HEAD } from './head.ts';
import { readStored, store } from './storage.ts';

export const LANGUAGES = ['vi', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

const VERSION = 1;

/** The built-in language of a tag such as `en-GB`, or of `en.` at the end of a sentence. */
export function languageOf(tag: unknown): Language | undefined {
  const primary = typeof tag === 'string' && tag.toLowerCase().split(/[^a-z]/)[0];
  return LANGUAGES.find((language) => language === primary);
}

function readChoice(): { version?: unknown; language?: unknown } {
  try {
    return JSON.parse(readStored('language') ?? '{}') ?? {};
  } catch {
    return {};
  }
}

/** Returns whether it was stored. What a newer version wrote is left as it is. */
export function storeLanguage(language: Language): boolean {
  if (Number(readChoice().version) > VERSION) return false;
  return store('language', JSON.stringify({ version: VERSION, language }));
}

export function storedLanguage(): Language | undefined {
  const { version, language } = readChoice();
  return version === VERSION ? languageOf(language) : undefined;
}

export function preferredLanguage(): Language {
  const wishes = [
    new URLSearchParams(location.search).get('lang'),
    storedLanguage(),
    ...navigator.languages,
  ];
  // More of those who read neither language can make out English, and so can their translators.
  return wishes.map(languageOf).find(Boolean) ?? 'en';
}

export function showLanguage(language: Language): void {
  const root = document.documentElement;
  // A browser's translator rewrites `lang`, so the stylesheet follows an attribute of its own.
  if (root.dataset.language === language) return;
  root.dataset.language = root.lang = language;
  document.title = HEAD[language].title;
}
