import type { Hint } from '#core/hint/types';
import type { Step } from '#core/rules/action';
import type { Game } from '#core/rules/game';
import { isWon } from '#core/rules/table';
import type { Budget, Solution } from '#core/solve/solve';
import type { Controller } from '../control/controller';
import type { Offer } from '../control/interface-state';
import { refusalWords } from '../control/refusal-words';
import { waysOut } from '../control/standing-notice';
import { adviceText } from '../messages/advice';
import type { Phrase } from '../messages/language';
import { hintWords } from './hint-words';
import type { Answers, JobKind } from './jobs';
import { playBack, type Playback } from './playback';
import { createSearcher } from './searcher';

export type Question = 'can-win' | 'take-back' | 'show' | 'finish';

/** Puts the searches at the player's service. Whatever it is doing ends when the position changes. */
export interface Adviser {
  hint(): Promise<Hint | null>;
  answer(question: Question): Promise<void>;
  /** With no card hidden: finds out whether to offer "Finish for me". */
  lookForFinish(): Promise<void>;
  close(): void;
}

/** Going back spends its whole budget whenever a position cannot be proved lost, so it gets less. */
const BUDGETS = { solve: { maxMs: 10_000 }, rewind: { maxMs: 4000 } } satisfies Record<
  string,
  Budget
>;
/** In positions, so that a slow phone offers the same finishes as a fast desktop. */
const FINISH: Budget = { maxNodes: 300_000 };
const SHOW_PACE_MS = 650;
const FINISH_PACE_MS = 140;

export function createAdviser(controller: Controller): Adviser {
  const { keeper, ui } = controller;
  const searcher = createSearcher();
  const current = (): Game => keeper.getState().game!;
  let position = current();
  /** Each lane runs one search at a time: the player's request, and the look for a finish. */
  const lanes: { asked?: AbortController; unasked?: AbortController } = {};
  let playback: Playback | undefined;
  let solved: { game: Game; solution: Solution } | undefined;

  function abortAll(): void {
    lanes.asked?.abort();
    lanes.unasked?.abort();
    if (!playback?.isActing()) playback?.stop();
  }

  const unsubscribe = keeper.subscribe(() => {
    if (position === current()) return;
    position = current();
    abortAll();
  });

  /** Undefined if it was cancelled, or failed. A failure is reported when there is a `retry`. */
  async function search<Kind extends JobKind>(
    kind: Kind,
    budget: Budget,
    retry?: () => void,
  ): Promise<Answers[Kind] | undefined> {
    const lane = retry ? 'asked' : 'unasked';
    lanes[lane]?.abort();
    const { signal } = (lanes[lane] = new AbortController());
    try {
      const answer = await searcher.run({ kind, game: current(), budget }, signal);
      return signal.aborted ? undefined : answer;
    } catch {
      if (retry && !signal.aborted) controller.reportLoadFailure(retry);
      return undefined;
    }
  }

  /** A long search that sees the hidden cards. Only an answer marks the game as helped. */
  async function peek<Kind extends keyof typeof BUDGETS>(
    kind: Kind,
    question: Question,
  ): Promise<Answers[Kind] | undefined> {
    const cancel = (): void => {
      lanes.asked?.abort();
      ui.set({ notice: null });
    };
    tell(adviceText('solver.searching'), [
      { action: 'cancel', label: adviceText('solver.cancel'), run: cancel },
    ]);
    const answer = await search(kind, BUDGETS[kind], () => controller.ask(question));
    if (answer !== undefined) keeper.markHelped();
    return answer;
  }

  function tell(text: Phrase, offers?: Offer[]): void {
    ui.set({ notice: { text, offers, stays: true }, hinted: null });
  }

  function play(steps: readonly Step[], paceMs: number): void {
    playback?.stop();
    playback = playBack(controller, steps, paceMs);
  }

  async function solve(question: 'can-win' | 'show'): Promise<void> {
    const known = solved?.game === position ? solved.solution : undefined;
    const solution = known ?? (await peek('solve', question));
    if (!solution) return;
    keeper.markHelped();
    const verdict = adviceText(`solver.${solution.verdict}`);
    if (solution.verdict !== 'winnable') return tell(verdict, waysOut(controller).slice(1));
    solved = { game: position, solution };
    if (question === 'show') return play(solution.actions, SHOW_PACE_MS);
    tell(verdict, [
      { action: 'show', label: adviceText('solver.show'), run: () => controller.ask('show') },
    ]);
  }

  async function takeBack(): Promise<void> {
    const found = await peek('rewind', 'take-back');
    if (found === undefined) return;
    if (!found) return tell(adviceText('back.none'), waysOut(controller).slice(2));
    for (let undone = 0; undone < found.undos; undone++) controller.act({ type: 'undo' });
    tell(adviceText(found.undos > 0 ? 'back.done' : 'back.needless', { count: found.undos }));
  }

  async function findFinish(retry?: () => void): Promise<readonly Step[] | undefined> {
    const solution = await search('solve', FINISH, retry);
    if (solution) ui.set({ canFinish: solution.verdict === 'winnable' });
    return solution?.verdict === 'winnable' ? solution.actions : undefined;
  }

  async function finish(): Promise<void> {
    const steps = await findFinish(() => controller.ask('finish'));
    if (steps) play(steps, FINISH_PACE_MS);
  }

  return {
    async hint() {
      const found = await search('hint', {}, controller.hint);
      if (!found) return null;
      const isDeadEnd = !found.action && found.reason !== 'won';
      tell(hintWords(position, found), isDeadEnd ? waysOut(controller) : undefined);
      ui.set({ hinted: found.action, chosen: null, fanned: null });
      return found;
    },
    async answer(question) {
      if (isWon(position.table)) return controller.refuse(refusalWords('game-won'));
      if (question === 'finish') return finish();
      return question === 'take-back' ? takeBack() : solve(question);
    },
    async lookForFinish() {
      await findFinish();
    },
    close() {
      unsubscribe();
      abortAll();
      playback?.stop();
      searcher.close();
    },
  };
}
