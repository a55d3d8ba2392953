// The quick games that a deal is graded by.
import { appendFileSync } from 'node:fs';
import type { Suits } from '../src/rules/card';
import { newGame } from '../src/rules/new-game';
import { seeded } from '../src/search/numbers';
import { quickGame, type QuickPlayer } from './quick-player';
import { resultsIn } from './results-file';
import { mean } from './statistics';

/** A weaker and a stronger player for each level. */
const PLAYERS: Record<Suits, QuickPlayer[]> = {
  1: [
    { positions: 40, judged: 4, noise: 0.5 },
    { positions: 100, judged: 12, noise: 0.5 },
  ],
  2: [
    { positions: 100, judged: 6, noise: 0.3 },
    { positions: 300, judged: 12, noise: 0.3 },
  ],
  4: [
    { positions: 300, judged: 8, noise: 0.3 },
    { positions: 1200, judged: 20, noise: 0.3 },
  ],
};
const GAMES_EACH = 3;

export interface Trial {
  deal: number;
  /** The share of its games that were won, and their mean outlook. */
  won: number;
  outlook: number;
}

export function trial(suits: Suits, deal: number): Trial {
  const game = newGame({ suits, deal });
  const random = seeded(deal);
  const games = PLAYERS[suits].flatMap((player) =>
    Array.from({ length: GAMES_EACH }, () => quickGame(game, player, random)),
  );
  const won = mean(games.map(({ won }) => Number(won)));
  return { deal, won, outlook: mean(games.map(({ outlook }) => outlook)) };
}

/** Plays the deals that the file does not hold yet, adding a line for each, and returns all. */
export function trials(suits: Suits, deals: readonly number[], file: string): Trial[] {
  const known = resultsIn<Trial>(file);
  return deals.map((deal) => {
    const result = known.get(deal) ?? trial(suits, deal);
    if (!known.has(deal)) appendFileSync(file, `${JSON.stringify(result)}\n`);
    return result;
  });
}
