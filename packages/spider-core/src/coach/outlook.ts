import type { Planner } from '../hint/planner';
import type { SearchBudget } from '../hint/search-budget';
import { seesAll, stateAfter, type PlanEnd, type VisibleState } from '../hint/visible-state';
import { withPlanner } from '../hint/with-planner';
import type { Board } from '../search/board';
import { DEAL, UNSEEN } from '../search/codes';
import type { Task } from '../search/task';
import { calibrated, LEAST_CHANCE, termsOf } from './calibration';
import { FITTED } from './fitted';

/** The best line that a search found from a position, and the chance of a win after it. */
export interface Outlook {
  chance: number;
  /** Empty if the game is won, or no line makes progress. */
  line: readonly number[];
  /** The network's own judgement, unless the search settled the matter. */
  logOdds?: number;
}

export function chanceFrom(state: VisibleState, logOdds: number): number {
  return calibrated(FITTED[state.suits], termsOf(state, logOdds));
}

/** Plays a line that shows no new card before its last step, and leaves its end on the board. */
export function endOfLine(board: Board, state: VisibleState, line: readonly number[]): PlanEnd {
  board.load(state.layout);
  for (const step of line) if (step !== DEAL) board.play(step);
  return { layout: board.layout(), deals: line.at(-1) === DEAL };
}

export function turningColumn({ layout }: PlanEnd): number {
  return layout.columns.findIndex(({ cards }) => cards.at(-1) === UNSEEN);
}

export function showsNewCards(end: PlanEnd): boolean {
  return end.deals || turningColumn(end) >= 0;
}

function* afterLine(
  planner: Planner,
  state: VisibleState,
  line: readonly number[],
  budget: SearchBudget,
): Task<Outlook> {
  const { candidateSearch } = planner;
  const end = endOfLine(candidateSearch.board, state, line);
  if (!showsNewCards(end)) {
    return { ...(yield* search(planner, { ...state, layout: end.layout }, budget)), line };
  }
  candidateSearch.features.prepare(state);
  const logOdds = candidateSearch.logOddsOfBoard();
  return { chance: chanceFrom(state, logOdds), line, logOdds };
}

function* search(planner: Planner, state: VisibleState, budget: SearchBudget): Task<Outlook> {
  const { candidateSearch } = planner;
  if (seesAll(state)) {
    const isWon = state.layout.columns.every(({ cards }) => cards.length === 0);
    const win = isWon ? [] : yield* planner.win(state, budget.lastResort);
    if (win) return { chance: 1, line: win };
  }
  candidateSearch.board.piles.clear(candidateSearch.costs);
  const [best] = yield* candidateSearch.candidates(state, budget);
  const line = best ? candidateSearch.stepsOf(best) : yield* planner.lastResort(state, budget);
  yield;
  if (typeof line !== 'string') return yield* afterLine(planner, state, line, budget);
  return { chance: line === 'dead-end' ? 0 : LEAST_CHANCE, line: [] };
}

export function outlookAt(state: VisibleState, budget: SearchBudget): Task<Outlook> {
  return withPlanner((planner) => search(planner, state, budget));
}

/** A first impression of a line: the network's, of where it ends. */
export function outlookAfter(
  state: VisibleState,
  line: readonly number[],
  budget: SearchBudget,
): Task<Outlook> {
  return withPlanner((planner) => afterLine(planner, state, line, budget));
}

/** The chance after a line if the next cards to appear were `draws`. */
export function chanceWithDraws(
  state: VisibleState,
  line: readonly number[],
  draws: readonly number[],
  budget: SearchBudget,
): Task<number> {
  return withPlanner(function* (planner) {
    const { board } = planner.candidateSearch;
    const next = stateAfter(board, state, endOfLine(board, state, line), draws);
    return (yield* search(planner, next, budget)).chance;
  });
}
