import { SpiderSolitaire, type Messages, type SpiderSolitaireProps } from '@spider-solitaire/react';
import '@spider-solitaire/react/styles.css';
import { useState } from 'react';
// A model wrote this from the package's en.json and notes.json. No native speaker has checked it.
import es from './es.json';

type Locale = 'es' | 'en' | 'vi';

/** With this type, TypeScript names each text that the translation lacks. */
const SPANISH: Messages = es;

/** The game in Spanish, with the two built-in languages to choose in Settings. */
export function InSpanish(props: SpiderSolitaireProps<Locale>) {
  const [locale, setLocale] = useState<Locale>('es');
  return (
    <SpiderSolitaire
      {...props}
      locale={locale}
      locales={['es', 'en', 'vi']}
      messages={locale === 'es' ? SPANISH : undefined}
      onLocaleChange={setLocale}
    />
  );
}
