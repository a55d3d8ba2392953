import { keyOf, visibleStateOf } from '../hint/visible-state';
import type { Game } from '../rules/game';
import { stepAt } from '../rules/history';
import { editableCopy, playStep } from '../rules/steps';
import { runToEnd, type Task } from '../search/task';
import { FUTURE_BUDGET, luckOf, type Futures } from './futures';
import { LEAST_LOSS, mistakeIn } from './mistake';
import { outlookAt, type Outlook } from './outlook';
import { stretchesOf } from './stretches';
import type { Mistake, Review, ReviewSoFar } from './types';
import { CHANCE_BUDGET } from './win-chance';

const MOST_MISTAKES = 3;
const MOST_LUCK = 3;
/** New cards get a closer look if they move the graph this far, beyond what a mistake explains. */
const LEAST_SWING = 0.15;
/** A fall this large is told before any good luck. */
const LARGE_FALL = 0.3;
const LEAST_LUCK = 0.05;
const LUCK_LOOK: Futures = { dealRounds: 2, budget: FUTURE_BUDGET };
const SEARCHES_PER_REPORT = 8;

/** Adds the outlook at every step. A table that comes again is not searched again. */
function* plot(game: Game, outlooks: Outlook[], report: () => void): Task<void> {
  const table = editableCopy(game.start);
  const known = new Map<string, Outlook>();
  for (let step = 0; step <= game.cursor; step++) {
    if (step > 0) playStep(table, stepAt(game.history, step - 1), step - 1);
    const state = visibleStateOf(game.suits, table);
    const key = keyOf(state);
    const isNew = !known.has(key);
    // Whatever follows a dead end is one too.
    const deadEnd = outlooks.at(-1)?.chance === 0 ? outlooks.at(-1) : undefined;
    if (isNew) known.set(key, deadEnd ?? (yield* outlookAt(state, CHANCE_BUDGET)));
    outlooks.push(known.get(key)!);
    if (isNew && known.size % SEARCHES_PER_REPORT === 1) report();
    yield;
  }
}

/** `review` as a task, which tells what it has so far after each piece of work. */
export function* reviewTask(game: Game, onProgress?: (soFar: ReviewSoFar) => void): Task<Review> {
  const outlooks: Outlook[] = [];
  let mistakes: Mistake[] = [];
  const luck: Review['luck'] = [];
  /** How far new cards moved the graph, beyond what a named mistake explains. */
  const swingAt = (step: number): number =>
    outlooks[step]!.chance -
    outlooks[step - 1]!.chance +
    (mistakes.find((mistake) => mistake.step === step - 1)?.loss ?? 0);
  const weightOf = ({ step }: { step: number }): number =>
    Math.abs(swingAt(step)) + Number(swingAt(step) <= -LARGE_FALL);
  const soFar = (): Review => ({
    chances: outlooks.map(({ chance }, step) => ({ step, chance })),
    mistakes,
    // A mistake can be outranked later, and the luck that hid it then has nothing to explain.
    luck: luck
      .filter(({ step, change }) => swingAt(step) * Math.sign(change) >= LEAST_SWING)
      .sort((a, b) => weightOf(b) - weightOf(a))
      .slice(0, MOST_LUCK)
      .sort((a, b) => a.step - b.step),
  });
  yield* plot(game, outlooks, () => onProgress?.({ ...soFar(), reached: 0 }));

  for (const stretch of stretchesOf(game)) {
    const { start, end, showsCards } = stretch;
    for (let step = start; step < end; step++) {
      const after = showsCards && step === end - 1 ? undefined : outlooks[step + 1]!.chance;
      const least = mistakes[MOST_MISTAKES - 1]?.loss ?? LEAST_LOSS;
      const mistake = yield* mistakeIn(game, { step, end, before: outlooks[step]!, after }, least);
      if (!mistake) continue;
      mistakes = [...mistakes, mistake].sort((a, b) => b.loss - a.loss).slice(0, MOST_MISTAKES);
    }
    // Good luck can hide a mistake from the graph, and then both are told.
    if (showsCards && Math.abs(swingAt(end)) >= LEAST_SWING) {
      const change = yield* luckOf(game, stretch, LUCK_LOOK);
      if (Math.abs(change) >= LEAST_LUCK) luck.push({ step: end, change });
    }
    onProgress?.({ ...soFar(), reached: end });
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
