import type { VisibleState } from '../hint/visible-state';
import type { Game } from '../rules/game';
import { DEAL } from '../search/codes';
import { runToEnd, type Task } from '../search/task';
import { expectedChance, FUTURE_BUDGET, luckOf, type Foresight } from './foresight';
import { LEAST_LOSS, mistakeIn } from './mistake';
import { outlookAfter, outlookAt, type Outlook } from './outlook';
import { lineOf, stateAt, stretchesOf, type Stretch } from './stretches';
import type { Mistake, Review, ReviewSoFar } from './types';
import { CHANCE_BUDGET } from './win-chance';

const MOST_MISTAKES = 3;
const MOST_LUCK = 3;
const LEAST_LUCK = 0.15;
/** How many stretches get a closer look for a mistake, besides the deals, and how many for luck. */
const MOST_SUSPECTS = 8;
const MOST_SWINGS = 5;
const QUICK_LOOK: Foresight = { dealRounds: 1, budget: FUTURE_BUDGET };
const LUCK_LOOK: Foresight = { dealRounds: 2, budget: FUTURE_BUDGET };

/** A stretch with the first impression of it. */
interface Decision extends Stretch {
  state: VisibleState;
  played: number[];
  best: Outlook;
  /** The chance where the played line ends, before and after its new cards show. */
  blind: number;
  shown: number;
}

function largest<T>(items: readonly T[], count: number, size: (item: T) => number): T[] {
  return [...items].sort((a, b) => size(b) - size(a)).slice(0, count);
}

function* mistakeOf(game: Game, decision: Decision): Task<Mistake | null> {
  const { state, played, best } = decision;
  if (String(played) === String(best.line)) return null;
  const after = yield* expectedChance(state, played, QUICK_LOOK);
  if (best.chance - after < LEAST_LOSS / 2) return null;
  return yield* mistakeIn(game, decision, best.chance, after);
}

/** `review` as a task, which tells what it has so far after each piece of work. */
export function* reviewTask(game: Game, onProgress?: (soFar: ReviewSoFar) => void): Task<Review> {
  const outlooks = new Map<number, Outlook>();
  const mistakes: Mistake[] = [];
  const luck: Review['luck'] = [];
  const soFar = (): Review => ({
    chances: [...outlooks.keys()]
      .sort((a, b) => a - b)
      .map((step) => ({
        step,
        chance: outlooks.get(step)!.chance,
      })),
    mistakes: largest(mistakes, MOST_MISTAKES, ({ loss }) => loss),
    luck: largest(luck, MOST_LUCK, ({ change }) => Math.abs(change)).sort(
      (a, b) => a.step - b.step,
    ),
  });
  function* plot(step: number): Task<void> {
    outlooks.set(step, yield* outlookAt(stateAt(game, step), CHANCE_BUDGET));
    yield;
  }

  const stretches = stretchesOf(game);
  const points = [
    0,
    ...stretches.map(({ end }) => end),
    ...game.table.events.map(({ step }) => step + 1),
  ];
  for (const step of new Set(points.sort((a, b) => a - b))) {
    yield* plot(step);
    onProgress?.({ ...soFar(), reached: 0 });
  }

  const decisions: Decision[] = [];
  for (const { start, end } of stretches) {
    const state = stateAt(game, start);
    const played = lineOf(game, { start, end });
    const { chance: blind } = yield* outlookAfter(state, played, CHANCE_BUDGET);
    const shown = outlooks.get(end)!.chance;
    decisions.push({ start, end, state, played, best: outlooks.get(start)!, blind, shown });
    yield;
  }

  const seemingLoss = ({ best, blind }: Decision): number => best.chance - blind;
  const swing = ({ shown, blind }: Decision): number => Math.abs(shown - blind);
  const suspects = largest(decisions, MOST_SUSPECTS, seemingLoss).filter(
    (decision) => seemingLoss(decision) >= LEAST_LOSS / 2,
  );
  const swings = largest(decisions, MOST_SWINGS, swing).filter((it) => swing(it) >= LEAST_LUCK);
  for (const decision of decisions) {
    // The network never learned from a deal made too soon, and thinks too well of one.
    const isSuspect = suspects.includes(decision) || decision.played.at(-1) === DEAL;
    const mistake = isSuspect ? yield* mistakeOf(game, decision) : null;
    if (mistake) {
      mistakes.push(mistake);
      yield* plot(mistake.step);
    }
    // Good luck can hide a mistake from the graph, and then both are told.
    const change =
      mistake || swings.includes(decision) ? yield* luckOf(game, decision, LUCK_LOOK) : 0;
    if (Math.abs(change) >= LEAST_LUCK) luck.push({ step: decision.end, change });
    onProgress?.({ ...soFar(), reached: decision.end });
  }
  return soFar();
}

/**
 * How the chance of a win went through a game, the decisions that cost most, and the largest
 * strokes of luck. A decision is judged only by what the player could see when it was made.
 */
export function review(game: Game): Review {
  return runToEnd(reviewTask(game));
}
