/** A rank as it is printed on a card. */
export type RankSign = 'A' | '2' | '3' | '4' | '5' | '6' | '7' | '8' | '9' | '10' | 'J' | 'Q' | 'K';

/**
 * A text with `{name}` placeholders. It can be given in several forms: for each plural category
 * where it has a `{count}`, and for each rank where it names a card, so that gender can agree.
 */
export type Message =
  string | (Partial<Record<Intl.LDMLPluralRule | RankSign, string>> & { other: string });

export interface Language {
  locale: string;
  /** The site's own texts. */
  overrides: Readonly<Record<string, Message | undefined>>;
  /** The words are for the eye, which takes J♠ where a screen reader takes "Jack of spades". */
  isOnScreen?: boolean;
}

/** Words not yet put into a language, so that what is on screen follows a change of locale. */
export interface Phrase {
  (language: Language): string;
  /** The rank of the card that it names. */
  rank?: RankSign;
}

export type Values = Record<string, string | number | Phrase>;
export type Phrasebook<Key extends string> = (key: Key, values?: Values) => Phrase;

export type BuiltInLocale = 'vi' | 'en';

export function builtInLocale(locale: string): BuiltInLocale {
  return /^vi(-|$)/i.test(locale) ? 'vi' : 'en';
}

/** The form for the rank of the first card among the values, or else for the count. */
function formOf(message: Message, locale: string, values: Values): string {
  if (typeof message === 'string') return message;
  const rank = Object.values(values)
    .map((value) => typeof value === 'function' && value.rank)
    .find(Boolean);
  const forRank = rank && message[rank];
  if (forRank) return forRank;
  const count = Number(values.count);
  // Intl.PluralRules is slow to make, and English needs none.
  if (locale === 'en') return (count === 1 && message.one) || message.other;
  return message[new Intl.PluralRules(locale).select(count)] ?? message.other;
}

export function phrasebook<Key extends string>(
  tables: Record<BuiltInLocale, Record<Key, Message>>,
): Phrasebook<Key> {
  return (key, values = {}) =>
    (language) => {
      const override = language.overrides[key];
      const builtIn = builtInLocale(language.locale);
      const text = formOf(
        override ?? tables[builtIn][key],
        override ? language.locale : builtIn,
        values,
      );
      return text.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
        const value = Object.hasOwn(values, name) ? values[name] : placeholder;
        return typeof value === 'function' ? value(language) : String(value);
      });
    };
}

export function onScreen(phrase: Phrase, language: Language): string {
  return phrase({ ...language, isOnScreen: true });
}

/** Whole sentences one after another, or the items of a list. */
export function joined(phrases: readonly Phrase[], separator = ' '): Phrase {
  return (language) =>
    phrases
      .map((phrase) => phrase(language))
      .filter(Boolean)
      .join(separator);
}

export function isLanguageTag(value: unknown): value is string {
  try {
    return typeof value === 'string' && Intl.getCanonicalLocales(value).length > 0;
  } catch {
    return false;
  }
}
