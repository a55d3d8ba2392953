import type { Game, Hint } from '@spider-solitaire/core';
import { hintTask, rewindTask, solveTask, type Task } from '@spider-solitaire/core/internal';
import type { Budget, Solution } from '@spider-solitaire/core/solver';

export interface Answers {
  hint: Hint;
  solve: Solution;
  rewind: { undos: number } | null;
}
export type JobKind = keyof Answers;

export interface Job<Kind extends JobKind = JobKind> {
  kind: Kind;
  game: Game;
  budget: Budget;
}

export type ToWorker = { id: number; job: Job } | { id: number; job?: undefined };
/** A message with no id says that the worker is alive. */
export type FromWorker = { id: number; answer: Answers[JobKind] } | { id?: undefined };

const TASKS: { [Kind in JobKind]: (game: Game, budget: Budget) => Task<Answers[Kind]> } = {
  hint: (game) => hintTask(game),
  solve: solveTask,
  rewind: rewindTask,
};

export function taskOf<Kind extends JobKind>({
  kind,
  game,
  budget,
}: Job<Kind>): Task<Answers[Kind]> {
  return TASKS[kind](game, budget);
}
