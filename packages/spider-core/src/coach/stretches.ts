import { visibleStateOf, type VisibleState } from '../hint/visible-state';
import type { Game } from '../rules/game';
import { stepAt } from '../rules/history';
import { dealSteps, gameAt } from '../rules/timeline';
import { stepCode } from '../search/codes';

/** The steps from one sight of new cards to the next, or to the end of the game. */
export interface Stretch {
  start: number;
  end: number;
}

/** A card shows only once, so even the longest game has about fifty. */
export function stretchesOf(game: Game): (Stretch & { showsCards: boolean })[] {
  const turns = game.table.events.filter(({ kind }) => kind === 'turn').map(({ step }) => step + 1);
  const deals = dealSteps(game).map((step) => step + 1);
  const bounds = [...new Set([0, ...turns, ...deals, game.cursor])].sort((a, b) => a - b);
  return bounds.slice(1).map((end, index) => ({
    start: bounds[index]!,
    end,
    showsCards: turns.includes(end) || deals.includes(end),
  }));
}

export function stateAt(game: Game, step: number): VisibleState {
  return visibleStateOf(game.suits, gameAt(game, step).table);
}

export function lineOf(game: Game, { start, end }: Stretch): number[] {
  return Array.from({ length: end - start }, (_, index) =>
    stepCode(stepAt(game.history, start + index)),
  );
}
