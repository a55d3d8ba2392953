import type { ReactNode } from 'react';
import { HEAD } from '../page/head.ts';
import { LANGUAGES } from '../page/language.ts';
import { Emblem } from './art/Emblem.tsx';
import { Spider } from './art/Spider.tsx';
import { Guide } from './Guide.tsx';
import { en } from './words.en.ts';
import type { Words } from './words.ts';
import { vi } from './words.vi.ts';

const WORDS = {
  vi: { ...vi, name: HEAD.vi.name },
  en: { ...en, name: HEAD.en.name },
};

type Line = 'name' | { [Key in keyof Words]: Words[Key] extends string ? Key : never }[keyof Words];

function both(line: Line): ReactNode {
  return LANGUAGES.map((language) => (
    <span key={language} lang={language}>
      {WORDS[language][line]}
    </span>
  ));
}

/** Stands in the game's place until its script has run. The stylesheet picks the message. */
export function Loading(): ReactNode {
  return (
    <div className="loading bilingual" role="status">
      <svg viewBox="-12 -12 24 24" aria-hidden>
        <Spider />
      </svg>
      <p className="waiting">{both('loading')}</p>
      <p className="failed">{both('loadFailed')}</p>
      <p className="too-old">{both('oldBrowser')}</p>
      <button type="button" className="play failed" data-action="reload">
        {both('tryAgain')}
      </button>
    </div>
  );
}

/** Rendered at build time. The browser gets it as HTML, and none of this code. */
export function Welcome(): ReactNode {
  return (
    <main id="welcome" className="bilingual">
      <header className="hero">
        <Emblem />
        <div className="invitation">
          <h1>{both('name')}</h1>
          <p className="tagline">{both('tagline')}</p>
          <button type="button" className="play" data-action="play">
            {both('play')}
          </button>
          <button type="button" className="daily" data-action="play-daily">
            {both('daily')}
          </button>
          <noscript>{both('needsScript')}</noscript>
          <p className="promises">{both('promises')}</p>
        </div>
        {/* Without script these jump to the guide in that language. */}
        <nav className="languages" aria-label="Ngôn ngữ · Language">
          {LANGUAGES.map((language) => (
            <a key={language} href={`#${language}`} lang={language} hrefLang={language}>
              {WORDS[language].ownName}
            </a>
          ))}
        </nav>
        <a className="to-guide" href="#how-to-play">
          {both('howToPlay')}
        </a>
      </header>
      <div id="how-to-play">
        {LANGUAGES.map((language) => (
          <Guide key={language} language={language} words={WORDS[language]} />
        ))}
      </div>
      <footer>
        <p>{both('developers')}</p>
        <a href="storybook/">{both('storybook')}</a>
      </footer>
    </main>
  );
}
