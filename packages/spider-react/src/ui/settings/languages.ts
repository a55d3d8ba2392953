// The languages that a player can choose between.
import { builtInLocale, type Language } from '../../messages/language';

const withoutRegion = (tag: string): string => tag.toLowerCase().split('-')[0]!;

/** The offered language that serves this tag, as `es` serves `es-MX`. */
export function offeredFor(tag: string, offered: readonly string[]): string | undefined {
  return (
    offered.find((each) => each.toLowerCase() === tag.toLowerCase()) ??
    offered.find((each) => withoutRegion(each) === withoutRegion(tag))
  );
}

/** The language on screen. A tag that has neither built-in texts nor the site's shows English. */
export function shownLocale({ locale, overrides }: Language, offered: readonly string[]): string {
  const hasOwnTexts = Object.keys(overrides).length > 0;
  return offeredFor(locale, offered) ?? (hasOwnTexts ? locale : builtInLocale(locale));
}

/** Each is named in itself, for the player who cannot read the one on screen. */
export function languageName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag)!;
  return name[0]!.toLocaleUpperCase(tag) + name.slice(1);
}
