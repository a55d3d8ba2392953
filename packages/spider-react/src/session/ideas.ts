// The hint, the other ideas that come close to it, and the one of those that the player follows.
import { stepsOf, type Game, type Hint } from '@spider-solitaire/core';
import {
  explainPlan,
  haveSameStart,
  stepCount,
  type Lesson,
} from '@spider-solitaire/core/internal';
import { search } from '../engine/engine';
import type { Request } from './advice';
import { playBack } from './playback';

/** What was last hinted at one table. */
export interface Ideas {
  game: Game;
  /** The best first. The others are looked for only when the player asks again. */
  lessons: Lesson[];
  shown: number;
  /** It is not the plan that the hint would choose, so only this remembers it. */
  isOther: boolean;
}

function lessonOf(game: Game, plan: Lesson['plan'], played: number): Lesson {
  const { action, reason, steps, suit } = explainPlan(game, plan, played);
  return { hint: { action, reason, steps, ...(suit && { suit }) }, plan, played };
}

/** The rest of another idea, if the player has been following it. */
function followed(game: Game, ideas?: Ideas): Lesson | undefined {
  if (!ideas?.isOther || !haveSameStart(game, ideas.game)) return undefined;
  const { plan, played } = ideas.lessons[ideas.shown]!;
  const now = played + stepCount(game) - stepCount(ideas.game);
  if (now < 1 || now >= plan.length) return undefined;
  const before = stepsOf(ideas.game).slice(0, stepCount(ideas.game) - played);
  const expected = [...before, ...plan.slice(0, now)];
  const isOnCourse = stepsOf(game).every((step, index) => isSameStep(step, expected[index]!));
  return isOnCourse ? lessonOf(game, plan, now) : undefined;
}

function isSameStep(a: Hint['action'], b: Hint['action']): boolean {
  if (a?.type !== 'move' || b?.type !== 'move') return a?.type === b?.type;
  return a.from === b.from && a.to === b.to && a.count === b.count;
}

function show(request: Request, ideas: Ideas, count?: number): Hint {
  const { hint, plan, played } = ideas.lessons[ideas.shown]!;
  request.memory.ideas = ideas;
  request.showHint({
    type: 'hint',
    hint,
    explanation: hint.action ? explainPlan(ideas.game, plan, played) : undefined,
    stepsLeft: plan.length - played,
    idea: count ? { number: ideas.shown + 1, count } : undefined,
  });
  return hint;
}

export async function hint(request: Request): Promise<Hint | null> {
  const game = request.getGame();
  const other = followed(game, request.memory.ideas);
  const lesson = other ?? (await search({ kind: 'hint', game }, request.signal));
  if (!lesson || request.signal.aborted) return null;
  return show(request, { game, lessons: [lesson], shown: 0, isOther: !!other });
}

/** Goes round the ideas for the position whose hint is on show. */
export async function nextIdea(request: Request): Promise<void> {
  const ideas = request.memory.ideas!;
  const { game } = ideas;
  let { lessons } = ideas;
  if (lessons.length === 1) {
    const plans = await search({ kind: 'other-plans', game }, request.signal);
    if (!plans || request.signal.aborted) return;
    const others = plans.filter(([first]) => !isSameStep(first!, lessons[0]!.hint.action));
    lessons = [...lessons, ...others.map((plan) => lessonOf(game, plan, 0))];
  }
  const shown = (ideas.shown + 1) % lessons.length;
  // The first may itself be the rest of an earlier other idea, and remembering it does no harm.
  show(request, { game, lessons, shown, isOther: shown > 0 || ideas.isOther }, lessons.length);
}

/** Plays the rest of the plan whose hint is on show. */
export function playPlan(request: Request): void {
  const { lessons, shown } = request.memory.ideas!;
  const { plan, played } = lessons[shown]!;
  playBack(request, { kind: 'plan', steps: plan, played });
}
