/**
 * A text with `{name}` placeholders. Where it depends on `{count}`, it can be one text for each
 * plural category of the language.
 */
export type Message = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

export interface Language {
  locale: string;
  /** The site's own texts. */
  overrides: Readonly<Record<string, Message | undefined>>;
  /** For the eye alone: a key's `.short` twin is used where it has one, as in J♠ for Jack of spades. */
  isShort?: boolean;
}

/** Words not yet put into a language, so that what is on screen follows a change of locale. */
export type Phrase = (language: Language) => string;
export type Values = Record<string, string | number | Phrase>;
export type Phrasebook<Key extends string> = (key: Key, values?: Values) => Phrase;

export type BuiltInLocale = 'vi' | 'en';

export function builtInLocale(locale: string): BuiltInLocale {
  return /^vi(-|$)/i.test(locale) ? 'vi' : 'en';
}

function pluralForm(message: Message, locale: string, count: number): string {
  if (typeof message === 'string') return message;
  // Intl.PluralRules is slow to make, and English needs none.
  if (locale === 'en') return (count === 1 && message.one) || message.other;
  return message[new Intl.PluralRules(locale).select(count)] ?? message.other;
}

export function phrasebook<Key extends string>(
  tables: Record<BuiltInLocale, Record<Key, Message>>,
): Phrasebook<Key> {
  function keyFor(key: Key, { isShort, overrides }: Language): Key {
    const short = `${key}.short` as Key;
    // A site that has reworded only the long form keeps its own words.
    const isUsable = short in tables.en && (overrides[short] || !overrides[key]);
    return isShort && isUsable ? short : key;
  }

  return (longKey, values = {}) =>
    (language) => {
      const key = keyFor(longKey, language);
      const override = language.overrides[key];
      const builtIn = builtInLocale(language.locale);
      const text = pluralForm(
        override ?? tables[builtIn][key],
        override ? language.locale : builtIn,
        Number(values.count),
      );
      return text.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
        const value = Object.hasOwn(values, name) ? values[name] : placeholder;
        return typeof value === 'function' ? value(language) : String(value);
      });
    };
}

export function joined(phrases: readonly Phrase[], separator = ' '): Phrase {
  return (language) => phrases.map((phrase) => phrase(language)).join(separator);
}

export function isLanguageTag(value: unknown): value is string {
  try {
    return typeof value === 'string' && Intl.getCanonicalLocales(value).length > 0;
  } catch {
    return false;
  }
}
