import { createElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Game } from './game/Game.tsx';
import { showLinkNotice } from './game/link-notice.ts';
import { readLink } from './game/link.ts';
import { workOffline } from './offline/register.ts';
import { changeAddress } from './page/address.ts';
import { chooseLanguage } from './page/choose-language.ts';
import { languageOf } from './page/language.ts';
import { isGameShown, isPlayButton, showScreen } from './page/screen.ts';

const welcome = document.getElementById('welcome')!;
const { deal, fault } = readLink(location.search);
const dismissNotice = fault && showLinkNotice(fault);

function play(): void {
  welcome.remove();
  changeAddress({
    ...(!deal && { suits: null, deal: null }),
    ...(fault?.code === 'bad-language' && { lang: null }),
  });
  const root = createRoot(document.getElementById('game')!);
  flushSync(() => root.render(createElement(Game, { linked: deal })));
}

welcome.addEventListener('click', (event) => {
  const language = languageOf((event.target as Element).closest('a')?.hreflang);
  if (language) {
    event.preventDefault();
    chooseLanguage(language);
  } else if (isPlayButton(event.target)) {
    dismissNotice?.();
    play();
  }
});

// Any game shown for a broken link could be taken for the one that it meant.
if (fault && !deal && fault.code !== 'bad-language') showScreen('welcome');
if (isGameShown()) play();
workOffline();
