// Turns the engine's answers into advice. It loads on first use.
import { status, view, type Game } from '@spider-solitaire/core';
import { isProvedWinnable, stepCount } from '@spider-solitaire/core/internal';
import type { Budget, Solution } from '@spider-solitaire/core/solver';
import { search } from '../engine/engine';
import type { Request } from './advice';
import { nextIdea, playPlan } from './ideas';
import { playBack } from './playback';
import type { Question } from './types';

export { holdEngine, LoadError } from '../engine/engine';
export { hint } from './ideas';

const SOLVE_BUDGET = { maxMs: 10_000 };
/** For a win that is known to exist. The player can cancel the search. */
const UNTIL_FOUND = { maxMs: Infinity };
/** Going back spends its whole budget whenever a position cannot be proved lost, so it gets less. */
const REWIND_BUDGET = { maxMs: 4000 };
/** In positions, so that a slow phone offers the same finishes as a fast desktop. */
const FINISH_BUDGET = { maxNodes: 300_000 };

/** A win once found is not searched for again, so two answers cannot disagree. */
const knownWins = new WeakMap<Game, Solution>();
/** The positions that going back has ended on. It proves them winnable, but keeps no steps. */
const rewoundTo = new WeakSet<Game>();

function isKnownWinnable(game: Game): boolean {
  const { suits, deal } = view(game);
  const isProvedStart = deal !== null && stepCount(game) === 0 && isProvedWinnable(suits, deal);
  return isProvedStart || rewoundTo.has(game);
}

/** Undefined if the request was aborted. */
async function solve(request: Request, budget: Budget): Promise<Solution | undefined> {
  const game = request.getGame();
  const solution =
    knownWins.get(game) ?? (await search({ kind: 'solve', game, budget }, request.signal));
  if (solution?.verdict === 'winnable') knownWins.set(game, solution);
  return solution;
}

export async function lookForFinish(request: Request): Promise<void> {
  if (status(request.getGame()) === 'won') return;
  const solution = await solve(request, FINISH_BUDGET);
  if (!request.signal.aborted) request.set({ canFinish: solution?.verdict === 'winnable' });
}

async function takeBack(request: Request): Promise<void> {
  const job = { kind: 'rewind', game: request.getGame(), budget: REWIND_BUDGET } as const;
  const found = await search(job, request.signal);
  if (found && !request.signal.aborted) request.markHelped();
  if (request.signal.aborted) return;
  if (!found?.undos) request.set({ advice: { type: 'rewound', undos: found ? 0 : null } });
  else if (!request.rewind(found.undos)) return;
  if (found && !request.signal.aborted) rewoundTo.add(request.getGame());
}

/** Undefined if the request was aborted. */
async function solveFor(request: Request, question: Question): Promise<Solution | undefined> {
  if (question === 'finish') return solve(request, FINISH_BUDGET);
  if (!isKnownWinnable(request.getGame())) return solve(request, SOLVE_BUDGET);
  // A yes needs no steps.
  if (question === 'can-win') return { verdict: 'winnable', actions: [] };
  return solve(request, UNTIL_FOUND);
}

export async function answer(request: Request, question: Question): Promise<void> {
  if (question === 'next-idea') return nextIdea(request);
  if (question === 'plan') return playPlan(request);
  if (question === 'take-back') return takeBack(request);
  const isFinish = question === 'finish';
  const solution = await solveFor(request, question);
  if (!solution || request.signal.aborted) return;
  const { verdict } = solution;
  // Only an answer is help.
  if (!isFinish && verdict !== 'unknown') request.markHelped();
  // A listener may have answered the `help` event with another game.
  if (request.signal.aborted) return;
  if (verdict !== 'winnable' || question === 'can-win') {
    request.set({ advice: { type: 'verdict', verdict }, ...(isFinish && { canFinish: false }) });
  } else {
    playBack(request, {
      kind: isFinish ? 'finish' : 'solution',
      steps: solution.actions,
      onStep: (actions) => knownWins.set(request.getGame(), { verdict, actions }),
    });
  }
}
