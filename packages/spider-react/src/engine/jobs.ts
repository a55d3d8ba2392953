import type { Game, Review, Step } from '@spider-solitaire/core';
import {
  deadEndTask,
  lessonTask,
  otherPlansTask,
  reviewTask,
  rewindTask,
  solveTask,
  type Lesson,
  type ReviewSoFar,
  type Task,
} from '@spider-solitaire/core/internal';
import type { Budget, Solution } from '@spider-solitaire/core/solver';

export interface Answers {
  hint: Lesson;
  'other-plans': Step[][];
  'dead-end': boolean;
  review: Review;
  solve: Solution;
  rewind: { undos: number } | null;
}
export type JobKind = keyof Answers;

export interface Job<Kind extends JobKind = JobKind> {
  kind: Kind;
  game: Game;
  /** For the solver's jobs. The others have their own limits. */
  budget?: Budget;
}

/** Only a review reports before it has finished. */
export type OnProgress = (soFar: ReviewSoFar) => void;

export type ToWorker = { id: number; job: Job } | { id: number; job?: undefined };
/** A message with no id says that the worker is alive. */
export type FromWorker =
  | { id: number; answer: Answers[JobKind] }
  | { id: number; soFar: ReviewSoFar }
  | { id?: undefined };

const TASKS: { [Kind in JobKind]: (job: Job, onProgress: OnProgress) => Task<Answers[Kind]> } = {
  hint: ({ game }) => lessonTask(game),
  'other-plans': ({ game }) => otherPlansTask(game),
  'dead-end': ({ game }) => deadEndTask(game),
  review: ({ game }, onProgress) => reviewTask(game, onProgress),
  solve: ({ game, budget }) => solveTask(game, budget),
  rewind: ({ game, budget }) => rewindTask(game, budget),
};

export function taskOf<Kind extends JobKind>(
  job: Job<Kind>,
  onProgress: OnProgress,
): Task<Answers[Kind]> {
  return TASKS[job.kind](job, onProgress);
}
