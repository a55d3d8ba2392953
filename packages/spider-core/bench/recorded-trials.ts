import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { gameAt, loadGame, newGame, status, type Game, type Suits } from '../src';
import { seeded } from '../src/search/numbers';
import { followHints, recordGames, type RecordedGame } from './recorded-games';
import type { HintGame, Played } from './report';
import { resultsIn } from './results-file';

/** A position from which hints played on, and how that ended. */
export interface Trial {
  game: Game;
  /** Whether the casual player made the last step. */
  isWeak: boolean;
  won: number;
  /**
   * That, less the luck of the cards that showed afterwards. Luck is 0 on average whatever
   * measures it, so this has the same mean, with far less noise.
   */
  fairlyWon: number;
}

/** The recorded games of a deal. They are played only if the folder does not hold them yet. */
export function recordedGames(folder: string, suits: Suits, deal: number): RecordedGame[] {
  const file = join(folder, `games-${suits}.jsonl`);
  const known = resultsIn<Played<RecordedGame[]>>(file).get(deal);
  if (known) return known.result;
  // The hint's benchmark may have played this deal already.
  const hinted = resultsIn<Played<HintGame>>(join(folder, `current-hint-${suits}.jsonl`)).get(deal);
  const start = newGame({ suits, deal });
  const result = recordGames(hinted ? gameOf(hinted.result) : followHints(start), seeded(deal));
  appendFileSync(file, `${JSON.stringify({ deal, result })}\n`);
  return result;
}

export function gameOf({ save }: { save: string }): Game {
  const loaded = loadGame(save);
  if (!loaded.ok) throw new Error(`A recorded game does not load: ${loaded.error.message}`);
  return loaded.value;
}

/** Where hints took over, and each later position with new cards, but for the game's last. */
export function trialsOf(record: RecordedGame): Trial[] {
  const { takeover, luck } = record;
  const game = gameOf(record);
  const won = +(status(game) === 'won');
  const later = luck.map(([step]) => step).filter((step) => step < game.cursor);
  return [takeover, ...later].map((step) => ({
    game: gameAt(game, step),
    isWeak: step === takeover && step > 0,
    won,
    fairlyWon: luck.reduce((rest, [at, change]) => (at > step ? rest - change : rest), won),
  }));
}
