import { createElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Game } from './game/Game.tsx';
import { showLinkNotice } from './game/link-notice.ts';
import { readLink } from './game/link.ts';
import { workOffline } from './offline/register.ts';

const { deal, fault } = readLink(location.search);
const dismissNotice = fault && showLinkNotice(fault);
const isGameShown = (): boolean => page.getState().screen === 'game';

/** The game then stays mounted behind the welcome, so that Back loses nothing even unsaved. */
function mountGame(): void {
  page.changeAddress({
    ...(!deal && { suits: null, deal: null }),
    ...(fault?.code === 'bad-language' && { lang: null }),
  });
  const root = createRoot(document.getElementById('game')!);
  flushSync(() => root.render(createElement(Game, { linked: deal, onMoveOn: dismissNotice })));
}

// Any game shown for a broken link could be taken for the one that it meant.
if (fault && !deal && fault.code !== 'bad-language') page.stayOnWelcome();

if (isGameShown()) {
  mountGame();
} else {
  const stopWaiting = page.subscribe(() => {
    if (!isGameShown()) return;
    stopWaiting();
    dismissNotice?.();
    mountGame();
  });
}
workOffline();
