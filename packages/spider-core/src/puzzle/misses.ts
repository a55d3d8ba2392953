// The goals that a player could have reached and did not, and the puzzles that they make.
import { outlookAfter, outlookAt, type Outlook } from '../coach/outlook';
import { lineOf, stretchesOf } from '../coach/stretches';
import { CHANCE_BUDGET } from '../coach/win-chance';
import { isHinted } from '../hint/hint';
import { visibleStateOf } from '../hint/visible-state';
import type { Move } from '../rules/action';
import type { Game } from '../rules/game';
import { stepAt } from '../rules/history';
import { editableCopy, takeBackStep } from '../rules/steps';
import { dealSteps, gameAt } from '../rules/timeline';
import { stepCode, stepOf } from '../search/codes';
import { runToEnd, type Task } from '../search/task';
import { progressOf, shortestLine } from './goal-search';
import { isPuzzle, type Miss, type Puzzle, type PuzzleGoal } from './puzzle';

const GOALS: readonly PuzzleGoal[] = ['turn-card', 'finish-run', 'empty-column'];
/** These bound the work for one goal between two deals. */
const MOST_STEPS_BACK = 60;
const MOST_GIVEN_UP = 3;
/** In log-odds: what a solution may cost against the best line, and must gain on the played one. */
const MOST_COST = 0.15;
const LEAST_GAIN = 0.2;
const SETTLED_LOG_ODDS = 10;
/** So that the shorter comes first among those that gain next to nothing. */
const LEAST_WORTH = 0.02;

const oddsOf = ({ logOdds, chance }: Outlook): number =>
  logOdds ?? (chance === 1 ? SETTLED_LOG_ODDS : -SETTLED_LOG_ODDS);

/** The last step from `first` to `last` at which a goal was in reach that the player then missed. */
function* lastChance(game: Game, goal: PuzzleGoal, first: number, last: number): Task<Miss | null> {
  const start = editableCopy(gameAt(game, last).table);
  let [reached, givenUp] = [-Infinity, 0];
  for (let step = last; step >= Math.max(first, last - MOST_STEPS_BACK); step--) {
    if (step < last) takeBackStep(start, stepAt(game.history, step), step);
    if (progressOf(start, goal) < reached) continue;
    reached = progressOf(start, goal);
    let line = yield* shortestLine({ goal, start });
    // Whatever the player then tries, it must be quick to tell whether the goal is still in reach.
    if (Array.isArray(line) && line.length > 1) {
      line = yield* shortestLine({ goal, start, isWhole: true });
    }
    if (Array.isArray(line)) return { step, goal, solution: line.map(stepOf) as Move[] };
    if (line === 'too-many' && ++givenUp === MOST_GIVEN_UP) break;
  }
  return null;
}

/** How much a miss teaches for its length. It is 0 if a good player would have passed it over. */
function* worthOf(game: Game, { step, goal, solution }: Miss): Task<number> {
  const state = visibleStateOf(game.suits, gameAt(game, step).table);
  const { end = step } = stretchesOf(game).find((stretch) => stretch.end > step) ?? {};
  const played = yield* outlookAfter(state, lineOf(game, { start: step, end }), CHANCE_BUDGET);
  const solved = yield* outlookAfter(state, solution.map(stepCode), CHANCE_BUDGET);
  // A good player turns any card that will turn before dealing, but may leave a column or a run.
  if (goal !== 'turn-card') {
    if (oddsOf(solved) < oddsOf(played) + LEAST_GAIN) return 0;
    if (oddsOf(solved) < oddsOf(yield* outlookAt(state, CHANCE_BUDGET)) - MOST_COST) return 0;
  }
  if (step < game.cursor && (yield* isHinted(game, step))) return 0;
  return Math.max(LEAST_WORTH, solved.chance - played.chance) / (solution.length + 4);
}

/** At most one for each goal between two deals, the most instructive first. */
export function* missesTask(game: Game): Task<Miss[]> {
  // While a deal is still to come, the player has not yet missed what is on the table.
  const ends = [...dealSteps(game), ...(game.table.stock.length === 0 ? [game.cursor] : [])];
  const found: { miss: Miss; worth: number }[] = [];
  for (const [index, last] of ends.entries()) {
    for (const goal of GOALS) {
      const miss = yield* lastChance(game, goal, (ends[index - 1] ?? -1) + 1, last);
      if (!miss || found.some((other) => other.miss.step === miss.step)) continue;
      const worth = yield* worthOf(game, miss);
      if (worth > 0) found.push({ miss, worth });
    }
  }
  return found.sort((a, b) => b.worth - a.worth).map(({ miss }) => miss);
}

/**
 * The goals that the player could have reached in two to eight moves, and did not reach before the
 * next deal. Each depends only on what the player could see. The most instructive comes first.
 */
export function puzzlesOf(game: Game): Puzzle[] {
  return runToEnd(missesTask(game)).filter(isPuzzle);
}
