// Games whose ends were played by hints, for fitting and checking `winChance`. A recording stays
// good until the hint itself changes.
import { gameAt, saveGame, type Game, type Suits } from '../src';
import { luckOf, type Futures } from '../src/coach/futures';
import { outlookAt } from '../src/coach/outlook';
import { stretchesOf } from '../src/coach/stretches';
import { followHintsTask } from '../src/hint/hint';
import { chanceOf } from '../src/hint/network';
import { visibleStateOf } from '../src/hint/visible-state';
import { runToEnd } from '../src/search/task';
import { casualPlay } from './casual-player';

const GLANCE: Futures = {
  dealRounds: 1,
  budget: { positions: 1000, judged: 16, lastResort: 2000 },
};
/** The casual player takes over from hints before this step, for each level. */
const LAST_LAPSE: Record<Suits, number> = { 1: 60, 2: 100, 4: 150 };
/** The chance, at each step, that the casual player hands over for no reason. */
const WHIM = 0.01;

export interface RecordedGame {
  save: string;
  /** The step at which hints took over from the casual player; 0 if they played it all. */
  takeover: number;
  /** The luck of each sight of new cards after that, by the step that follows it. */
  luck: [step: number, change: number][];
}

export function followHints(game: Game): Game {
  return runToEnd(followHintsTask(game));
}

/** By the network alone, so that the games do not depend on the fit that they are for. */
function roughChance(game: Game): number {
  const state = visibleStateOf(game.suits, game.table);
  const { logOdds, chance } = runToEnd(outlookAt(state, GLANCE.budget));
  return logOdds === undefined ? chance : chanceOf(logOdds);
}

/**
 * The casual player goes on until the chance has lost a random share, which spreads the positions
 * over its range. The rule never looks ahead: one that did would favour won or lost games.
 */
function lapse(start: Game, random: () => number): Game | null {
  const limit = random() * roughChance(start);
  for (const game of casualPlay(start, random)) {
    if (random() < WHIM || roughChance(game) < limit) return game;
  }
  return null;
}

/** A game of one deal in which the casual player plays a stretch after some hints, if it lasts. */
function afterLapse(hinted: Game, random: () => number): Game | null {
  const step = Math.floor(random() * LAST_LAPSE[hinted.suits]);
  return step < hinted.cursor ? lapse(gameAt(hinted, step), random) : null;
}

function recordOf(game: Game, takeover: number): RecordedGame {
  const luck = stretchesOf(game)
    .filter(({ end }) => end > takeover)
    .map((stretch): [number, number] => [stretch.end, runToEnd(luckOf(game, stretch, GLANCE))]);
  return { save: saveGame(game), takeover, luck };
}

/** A game played by hints alone, then its deal after a casual opening, and after a casual lapse. */
export function recordGames(hinted: Game, random: () => number): RecordedGame[] {
  const lapses = [lapse(gameAt(hinted, 0), random), afterLapse(hinted, random)];
  const weak = lapses.filter((game) => game !== null);
  return [recordOf(hinted, 0), ...weak.map((game) => recordOf(followHints(game), game.cursor))];
}
