export type Screen = 'welcome' | 'game';

/** The stylesheet follows this attribute. Without script there is none, and the welcome shows. */
export function showScreen(screen: Screen): void {
  document.documentElement.dataset.screen = screen;
}

export function isGameShown(): boolean {
  return document.documentElement.dataset.screen === 'game';
}

export function isPlayButton(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('[data-action="play"]') !== null;
}
