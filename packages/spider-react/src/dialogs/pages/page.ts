import type { Game } from '#core/rules/game';

export type PageName = 'by-number' | 'position' | 'records' | 'settings' | 'how-to-play' | 'backup';

/** What the menu gives each of its pages. */
export interface PageProps {
  game: Game;
  onBack(): void;
}
