// Turns the engine's answers into advice. It loads on first use.
import { status, view, type Game, type Hint, type Step } from '@spider-solitaire/core';
import { isProvedWinnable, stepCount } from '@spider-solitaire/core/internal';
import type { Budget, Solution } from '@spider-solitaire/core/solver';
import { search } from '../engine/engine';
import type { Request } from './advice';
import type { Advice, Question } from './types';

export { holdEngine, LoadError } from '../engine/engine';

const SOLVE_BUDGET = { maxMs: 10_000 };
/** For a win that is known to exist. The player can cancel the search. */
const UNTIL_FOUND = { maxMs: Infinity };
/** Going back spends its whole budget whenever a position cannot be proved lost, so it gets less. */
const REWIND_BUDGET = { maxMs: 4000 };
/** In positions, so that a slow phone offers the same finishes as a fast desktop. */
const FINISH_BUDGET = { maxNodes: 300_000 };
const SHOW_PACE_MS = 650;
const FINISH_PACE_MS = 140;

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

/** Plays the steps one by one, until they run out or the request is aborted. */
function playBack(request: Request, steps: readonly Step[], paceMs: number): void {
  const timers = request.getTimers();
  let played = 0;
  let timer: number | undefined;

  const progress = (isPaused: boolean): Advice | null =>
    played < steps.length ? { type: 'playback', stepsLeft: steps.length - played, isPaused } : null;

  function wait(isPaused: boolean): void {
    timers.clearTimeout(timer);
    if (!isPaused && played < steps.length) timer = timers.setTimeout(() => advance(false), paceMs);
  }

  function advance(thenPause: boolean): void {
    const step = steps[played++]!;
    // The timer is set first, so that a listener which pauses or stops the playback clears it.
    wait(thenPause);
    const isPlayed = request.playStep(step, progress(thenPause));
    if (request.signal.aborted) return;
    if (isPlayed) {
      knownWins.set(request.getGame(), { verdict: 'winnable', actions: steps.slice(played) });
    } else {
      played = steps.length;
      show(true);
    }
  }

  function show(isPaused: boolean): void {
    wait(isPaused);
    request.set({ advice: progress(isPaused) });
  }

  request.signal.addEventListener('abort', () => timers.clearTimeout(timer));
  request.control = (command) => {
    if (played === steps.length) return;
    if (command === 'step') advance(true);
    else show(command === 'pause');
  };
  show(false);
}

export async function hint(request: Request): Promise<Hint | null> {
  const found = await search({ kind: 'hint', game: request.getGame(), budget: {} }, request.signal);
  if (!found || request.signal.aborted) return null;
  request.showHint(found);
  return found;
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
    playBack(request, solution.actions, isFinish ? FINISH_PACE_MS : SHOW_PACE_MS);
  }
}
