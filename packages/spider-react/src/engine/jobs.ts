import type { Game, Review, Step } from '@spider-solitaire/core';
import {
  deadEndTask,
  followHintsTask,
  lessonTask,
  missesTask,
  otherPlansTask,
  reviewTask,
  rewindTask,
  solveTask,
  type Bounds,
  type Lesson,
  type Miss,
  type ReviewSoFar,
  type Rewind,
  type Task,
} from '@spider-solitaire/core/internal';
import type { Budget, Solution } from '@spider-solitaire/core/solver';

export interface Answers {
  hint: Lesson;
  'other-plans': Step[][];
  'dead-end': boolean;
  review: Review;
  misses: Miss[];
  'follow-hints': Game;
  solve: Solution;
  rewind: Rewind;
}
export type JobKind = keyof Answers;

export interface Job<Kind extends JobKind = JobKind> {
  kind: Kind;
  game: Game;
  /** For the solver's jobs. The others have their own limits. */
  budget?: Budget;
  /** For `rewind`: what is proved already. */
  known?: Bounds;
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
  misses: ({ game }) => missesTask(game),
  'follow-hints': ({ game }) => followHintsTask(game),
  solve: ({ game, budget }) => solveTask(game, budget),
  rewind: ({ game, known, budget }) => rewindTask(game, known!, budget),
};

export function taskOf<Kind extends JobKind>(
  job: Job<Kind>,
  onProgress: OnProgress,
): Task<Answers[Kind]> {
  return TASKS[job.kind](job, onProgress);
}
