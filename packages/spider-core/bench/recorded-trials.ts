import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gameAt, loadGame, status, type Game, type Suits } from '../src';
import { recordGames, type RecordedGame } from './recorded-games';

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
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  const line = lines.find((text) => text.startsWith(`{"deal":${deal},`));
  if (line) return (JSON.parse(line) as { result: RecordedGame[] }).result;
  const result = recordGames(suits, deal);
  appendFileSync(file, `${JSON.stringify({ deal, result })}\n`);
  return result;
}

export function gameOf({ save }: RecordedGame): Game {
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
