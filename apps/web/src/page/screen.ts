// The welcome and the game are steps in the browser's history, so Back and Forward go between them.
import { sharedLink } from './address.ts';
import { hasPlayed } from './storage.ts';

export type Screen = 'welcome' | 'game';

/** What the page keeps in `history.state`. */
export interface HistoryStep {
  screen: Screen;
  /** How many steps on the game lie directly before this one. */
  depth?: number;
  /** A further step on the game, which Back leaves in order to close a dialog. */
  isForDialog?: boolean;
  /** The player came by way of the daily challenge, and has not been shown the calendar yet. */
  wantsDaily?: boolean;
}

const WELCOME_HASHES = ['#welcome', '#how-to-play', '#vi', '#en'];

export const currentStep = (): HistoryStep | null => history.state;

export function enterScreen(step: HistoryStep, how: 'pushState' | 'replaceState'): void {
  history[how](step, '', location.pathname + location.search + sharedLink());
}

/** The screen of the present step in the history. A step that has none is given one. */
export function currentScreen(): Screen {
  if (WELCOME_HASHES.includes(location.hash)) return 'welcome';
  const known = currentStep()?.screen;
  if (known) return known;
  const query = new URLSearchParams(location.search);
  const namesGame = query.has('deal') || query.has('suits') || sharedLink();
  const screen = namesGame || hasPlayed() ? 'game' : 'welcome';
  enterScreen({ screen }, 'replaceState');
  return screen;
}

/** The stylesheet follows this attribute. Without script there is none, and the welcome shows. */
export function showScreen(screen: Screen): void {
  document.documentElement.dataset.screen = screen;
}
