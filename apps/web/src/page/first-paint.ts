// Inlined in the head, so that the wrong language or screen is never drawn.
import { preferredLanguage, showLanguage } from './language.ts';
import { isPlayButton, showScreen } from './screen.ts';
import { readStored } from './storage.ts';

const query = new URLSearchParams(location.search);
const isLink = query.has('deal') || query.has('suits');
const isReturning = readStored('settings') !== null && location.hash !== '#how-to-play';

showLanguage(preferredLanguage());
showScreen(isLink || isReturning ? 'game' : 'welcome');

// On a slow connection Play is pressed before the game has loaded, and that press must count.
addEventListener('click', ({ target }) => isPlayButton(target) && showScreen('game'), true);
