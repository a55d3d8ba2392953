import type { Game } from '@spider-solitaire/core';
import { useSpiderContext } from '../../context';

export type PageName =
  | 'daily'
  | 'my-games'
  | 'records'
  | 'settings'
  | 'how-to-play'
  | 'more'
  | 'by-number'
  | 'position'
  | 'backup'
  | 'review'
  | 'timeline'
  | 'unseen';

/** What the menu gives each of its pages. */
export interface PageProps {
  game: Game;
  /** Selects the link to the page that the player has just come back from. */
  startOn?: string;
  onOpen(page: PageName): void;
  onBack(): void;
}

/** Returns what tells whether the host's `features` leave anything to do on a page. */
export function useHasPage(): (page: PageName) => boolean {
  const { features, host } = useSpiderContext();
  const { otherGames, solver, hint, undo } = features;
  const pages: Record<PageName, boolean> = {
    daily: otherGames,
    'my-games': otherGames,
    records: true,
    settings: true,
    'how-to-play': true,
    more: otherGames || solver || hint || undo || Boolean(host.dealUrl ?? host.shareUrl),
    'by-number': otherGames,
    position: otherGames || solver,
    backup: otherGames,
    review: hint,
    timeline: undo,
    unseen: hint,
  };
  return (page) => pages[page];
}
