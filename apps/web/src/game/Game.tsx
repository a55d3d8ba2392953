import { SpiderSolitaire, type SpiderSolitaireHandle } from '@spider-solitaire/react';
import { newGame } from '@spider-solitaire/react/core';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { chooseLanguage } from '../page/choose-language.ts';
import { HEAD } from '../page/head.ts';
import { LANGUAGES } from '../page/language.ts';
import { STORAGE_KEY } from '../page/storage.ts';
import { followLink } from './follow-link.ts';
import { keepFocus } from './keep-focus.ts';
import { dealUrl, type Deal } from './link.ts';

export function Game({ linked }: { linked?: Deal }): ReactNode {
  const spider = useRef<SpiderSolitaireHandle>(null);
  const [linkedGame] = useState(() => linked && newGame(linked));
  useLayoutEffect(() => keepFocus(spider.current!), []);
  useLayoutEffect(() => linked && followLink(linked, spider.current!, document.body), [linked]);

  return (
    <>
      <h1 className="unseen">
        {LANGUAGES.map((language) => (
          <span key={language} lang={language}>
            {HEAD[language].name}
          </span>
        ))}
      </h1>
      <SpiderSolitaire
        ref={spider}
        storageKey={STORAGE_KEY}
        defaultGame={linkedGame}
        dealUrl={dealUrl}
        onLocaleChange={chooseLanguage}
      />
    </>
  );
}
