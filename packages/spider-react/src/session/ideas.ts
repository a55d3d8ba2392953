// A hint's other ideas, and the one of them that the player follows.
import { stepsOf, type Game, type Step } from '@spider-solitaire/core';
import { explainPlan, haveSameStart, stepCode, stepCount } from '@spider-solitaire/core/internal';
import type { Lesson } from '@spider-solitaire/core/internal';

/** What was last hinted at one table. */
export interface Ideas {
  game: Game;
  /** The best first. The others are looked for only when the player asks again. */
  lessons: Lesson[];
  shown: number;
  /** It is not the plan that the hint would choose, so only this remembers it. */
  isOther: boolean;
}

function lessonOf(game: Game, plan: Step[], played: number): Lesson {
  const { action, reason, steps, suit } = explainPlan(game, plan, played);
  return { hint: { action, reason, steps, ...(suit && { suit }) }, plan, played };
}

const isSameStep = (a: Step, b: Step): boolean => stepCode(a) === stepCode(b);

/** The rest of another idea, if the player has been following it. */
export function followedLesson(game: Game, ideas?: Ideas): Lesson | undefined {
  if (!ideas?.isOther || !haveSameStart(game, ideas.game)) return undefined;
  const { plan, played } = ideas.lessons[ideas.shown]!;
  const now = played + stepCount(game) - stepCount(ideas.game);
  if (now < 1 || now >= plan.length) return undefined;
  const before = stepsOf(ideas.game).slice(0, stepCount(ideas.game) - played);
  const expected = [...before, ...plan.slice(0, now)];
  const isOnCourse = stepsOf(game).every((step, index) => isSameStep(step, expected[index]!));
  return isOnCourse ? lessonOf(game, plan, now) : undefined;
}

/** Goes round the ideas, to which these plans are added. */
export function nextIdea({ game, lessons, shown, isOther }: Ideas, plans: Step[][]): Ideas {
  const others = plans.filter(([first]) => !isSameStep(first!, lessons[0]!.hint.action!));
  const all = [...lessons, ...others.map((plan) => lessonOf(game, plan, 0))];
  const next = (shown + 1) % all.length;
  // The first may itself be the rest of an earlier other idea, and remembering it does no harm.
  return { game, lessons: all, shown: next, isOther: next > 0 || isOther };
}
