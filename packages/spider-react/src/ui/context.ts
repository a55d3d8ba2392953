// What every panel knows: the hook, the game on the table, and the host's links.
import type { Game, Suits } from '@spider-solitaire/core';
import { createContext, useContext } from 'react';
import type { Spider } from '../hook/spider';

/** The host's part in the menu. Each link is missing if its prop is. */
export interface HostLinks {
  dealUrl?: (deal: { suits: Suits; deal: number }) => string | undefined;
  shareUrl?: (text: string) => string | undefined;
  /** The languages that it offers. There are none without `onLocaleChange`. */
  locales: readonly string[];
  onLocaleChange(locale: string): void;
  homeUrl?: string;
}

export interface SpiderContextValue {
  spider: Spider;
  game: Game;
  host: HostLinks;
}

export const SpiderContext = createContext<SpiderContextValue | null>(null);

export function useSpiderContext(): SpiderContextValue {
  return useContext(SpiderContext)!;
}
