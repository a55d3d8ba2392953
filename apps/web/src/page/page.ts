// The page around the game: its language, its screen and its address. This is inlined in the head,
// so that the first paint is right and the welcome works while the game's script is on its way.
// The game's script finds these exports in the global `page`.
import { changeAddress, dropSharedLink, keepQuery, repairAddress, sharedLink } from './address.ts';
import { followDialog, followHistory, watchForGestures } from './back.ts';
import {
  languageOf,
  preferredLanguage,
  showLanguage,
  storedLanguage,
  storeLanguage,
  type Language,
} from './language.ts';
import { currentScreen, currentStep, enterScreen, showScreen, type Screen } from './screen.ts';

export interface PageState {
  screen: Screen;
  language: Language;
  /** The player has chosen a language, which a restored backup must then leave alone. */
  hasChosenLanguage: boolean;
}

const listeners = new Set<() => void>();
let state: PageState;

function show(next: PageState): void {
  state = next;
  showLanguage(state.language);
  showScreen(state.screen);
  // For the calendar leaf on the welcome.
  document.documentElement.style.setProperty('--today', `'${new Date().getDate()}'`);
  listeners.forEach((listener) => listener());
}

export const getState = (): PageState => state;

export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The player's own choice. Where it cannot be stored, the address carries it through a reload. */
export function chooseLanguage(language: Language): void {
  show({ ...state, language, hasChosenLanguage: true });
  changeAddress({ lang: storeLanguage(language) ? null : language });
}

/** Shows the welcome in place of the game that the address seemed to ask for. */
export function stayOnWelcome(): void {
  enterScreen({ screen: 'welcome' }, 'replaceState');
  show({ ...state, screen: 'welcome' });
}

/** Whether the calendar is due. The wish is kept in the history, so that it outlasts a failed load. */
export function takeDailyWish(): boolean {
  const step = currentStep();
  if (!step?.wantsDaily) return false;
  enterScreen({ ...step, wantsDaily: false }, 'replaceState');
  return true;
}

export { changeAddress, dropSharedLink, followDialog, sharedLink };

function onClick(event: MouseEvent): void {
  const control = (event.target as Element).closest('#welcome [hreflang], [data-action]');
  const language = languageOf(control?.getAttribute('hreflang'));
  if (language) {
    event.preventDefault();
    chooseLanguage(language);
  } else if (control?.matches('#welcome [data-action^="play"]')) {
    enterScreen({ screen: 'game', wantsDaily: control.matches('.daily') }, 'pushState');
    show({ ...state, screen: 'game' });
  } else if (control?.matches('.loading [data-action="reload"]')) {
    // Most browsers never ask twice for a module that has failed, short of a reload.
    location.reload();
  }
}

/**
 * Every script has now run or failed, so a game that is not there will not come. An error event
 * would prove nothing, since in-app browsers and extensions put scripts of their own on the page.
 */
function onScriptsDone(): void {
  document.documentElement.dataset.scriptsDone = '';
}

repairAddress();
keepQuery();
watchForGestures();
show({
  screen: currentScreen(),
  language: preferredLanguage(),
  hasChosenLanguage: !!storedLanguage(),
});
addEventListener('click', onClick);
document.addEventListener('DOMContentLoaded', onScriptsDone);
// This also follows a link to a place in the welcome, and a hash that is typed in.
addEventListener('popstate', (event) => {
  const from = state.screen;
  show({ ...state, screen: currentScreen() });
  followHistory(from, !event.state);
});
