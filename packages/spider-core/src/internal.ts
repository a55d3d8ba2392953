// What the React package needs beyond the public entries. It is not public API: any release may
// change or remove these names.
export { otherPlansTask } from './coach/other-plans';
export { reviewTask } from './coach/review';
export type { ReviewSoFar } from './coach/types';
export * from './deals/dates';
export { isProvedWinnable } from './deals/winnable';
export { deadEndTask } from './hint/dead-end';
export { explainPlan, payoffOf } from './hint/explain';
export { followHintsTask, hintTask, lessonTask } from './hint/hint';
export type { Explanation, Lesson, Place } from './hint/types';
export { attemptAt, playUnseen, type Attempt } from './puzzle/attempt';
export { dealtEarly } from './puzzle/goal-search';
export { missesTask } from './puzzle/misses';
export { isPuzzle, MOST_PUZZLE_MOVES, type Miss } from './puzzle/puzzle';
export { faceOf, identityOf, isLevel, KING, LEVELS, type Identity } from './rules/card';
export { isGame, restarted } from './rules/game';
export { withStep } from './rules/history';
export { movableCount, movesOf, usefulMove } from './rules/moves';
export { isDealNumber, MAX_DEAL } from './rules/new-game';
export { COLUMNS, continuesRun, MAX_DEALS, RUNS_TO_WIN } from './rules/table';
export {
  changeBetween,
  dealSteps,
  haveSameStart,
  stepCount,
  undoSteps,
  type Change,
} from './rules/timeline';
export { viewPiles } from './rules/view';
export { stepCode } from './search/codes';
export type { Task } from './search/task';
export { Proofs } from './solve/proofs';
export { rewindTask, type Bounds, type Rewind } from './solve/rewind';
export { solveTask } from './solve/solve';
export { readDiagram, type Diagram } from './text/diagram';
export { withLatinDigits } from './text/digits';
export { MAX_POSITION_LENGTH } from './text/position-lines';
export { failure } from './text/result';
