// Games whose ends were played by hints. They hold no estimate, so they stay good for fitting and
// checking `winChance` until the hint itself changes.
import { gameAt, hint, newGame, reduce, saveGame, type Game, type Suits } from '../src';
import { seeded } from '../src/search/numbers';
import { casualPlay } from './casual-player';

const LONGEST_LAPSE = 40;

export interface RecordedGame {
  save: string;
  /** The step at which hints took over from the casual player; 0 if they played it all. */
  takeover: number;
}

export function followHints(game: Game): Game {
  for (let action; (action = hint(game).action);) game = reduce(game, action);
  return game;
}

/** A game of hints up to some step, and of the casual player for a few more. */
export function withLapse(hinted: Game, random: () => number): Game {
  const start = gameAt(hinted, Math.floor(random() * hinted.cursor));
  const games = [start, ...casualPlay(start, random)];
  return games.slice(0, 2 + Math.floor(random() * LONGEST_LAPSE)).at(-1)!;
}

/** Three games of one deal: by hints alone, after a casual opening, and after a casual lapse. */
export function recordGames(suits: Suits, deal: number): RecordedGame[] {
  const random = seeded(deal);
  const start = newGame({ suits, deal });
  const hinted = followHints(start);
  const casual = [...casualPlay(start, random)];
  // With more suits, the casual player's game is hopeless sooner.
  const opening = casual[Math.floor((random() * casual.length) / Math.sqrt(suits))]!;
  return [
    { save: saveGame(hinted), takeover: 0 },
    ...[opening, withLapse(hinted, random)].map((game) => ({
      save: saveGame(followHints(game)),
      takeover: game.cursor,
    })),
  ];
}
