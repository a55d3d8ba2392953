import { useMemo, useState, type RefObject } from 'react';
import type { Language } from '../messages/language';
import { isLanguageTag } from './check-props';
import type { SpiderSolitaireProps } from './props';
import { useClientEffect } from './use-client-effect';

/** Keeps its identity while the locale and the texts are the same, inline objects included. */
export function useLanguage(
  { locale, messages }: SpiderSolitaireProps,
  root: RefObject<HTMLElement | null>,
): Language {
  const [pageLocale, setPageLocale] = useState('en');
  useClientEffect(() => {
    if (locale) return;
    const page = document.documentElement;
    const read = (): void => {
      const { lang } = root.current?.parentElement?.closest<HTMLElement>('[lang]') ?? page;
      setPageLocale(isLanguageTag(lang) ? lang : 'en');
    };
    read();
    const changes = new MutationObserver(read);
    changes.observe(page, { attributeFilter: ['lang'] });
    return () => changes.disconnect();
  }, [locale, root]);

  const chosen = locale ?? pageLocale;
  const texts = useMemo(() => JSON.stringify(messages ?? {}), [messages]);
  return useMemo(
    () => ({ locale: chosen, overrides: JSON.parse(texts) as Language['overrides'] }),
    [chosen, texts],
  );
}
