import type { Game } from '@spider-solitaire/core';
import type { GameSummary } from '../../hook/spider';
import type { SpiderContextValue } from '../context';

export interface ListedGame {
  summary: GameSummary;
  game: Game;
}

export function isWin({ outcome }: Pick<GameSummary, 'outcome'>): boolean {
  return outcome === 'won' || outcome === 'helped';
}

/** The game with this id, or with none the one on the table. Null if it cannot be read. */
export function listedGame({ spider, game }: SpiderContextValue, id?: string): ListedGame | null {
  if (id === undefined || id === spider.summary!.id) return { summary: spider.summary!, game };
  const summary = spider.library.games().find((each) => each.id === id);
  const stored = spider.library.game(id);
  return summary && stored ? { summary, game: stored } : null;
}
