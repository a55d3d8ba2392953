import { useMemo, useState, type RefObject } from 'react';
import type { Language } from '../messages/language';
import { isLanguageTag } from './check-props';
import type { SpiderSolitaireProps } from './props';
import { useClientEffect } from './use-client-effect';

/** The nearest `lang` above a node, which `closest` would not find from inside a shadow root. */
function langAround(node: Node | null): string | undefined {
  const parent = node?.parentNode ?? (node as ShadowRoot | null)?.host;
  return parent && ((parent as HTMLElement).lang || langAround(parent));
}

/** Keeps its identity while the locale and the texts are the same, inline objects included. */
export function useLanguage(
  { locale, messages }: SpiderSolitaireProps,
  root: RefObject<HTMLElement | null>,
): Language {
  const [pageLocale, setPageLocale] = useState('en');
  useClientEffect(() => {
    if (locale) return;
    const read = (): void => {
      const lang = langAround(root.current);
      setPageLocale(isLanguageTag(lang) ? lang : 'en');
    };
    read();
    const changes = new MutationObserver(read);
    changes.observe(root.current!.ownerDocument, { attributeFilter: ['lang'], subtree: true });
    return () => changes.disconnect();
  }, [locale, root]);

  const chosen = locale ?? pageLocale;
  const texts = useMemo(() => JSON.stringify(messages ?? {}), [messages]);
  return useMemo(
    () => ({ locale: chosen, overrides: JSON.parse(texts) as Language['overrides'] }),
    [chosen, texts],
  );
}
