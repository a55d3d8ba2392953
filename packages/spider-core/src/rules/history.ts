import type { Step } from './action';
import { COLUMNS } from './table';

// The history is a string, two base-36 digits a step. A string is immutable, appends without a
// copy, has no depth for structuredClone to overflow on, and is already what a save holds.
// Saves and links are out in the world, so these digits keep their meaning for ever.

/** The longest history that a game can have. Undo still works there. */
export const MAX_STEPS = 100_000;
export const STEP_WIDTH = 2;

const DEAL = 'zz';
const LONGEST_MOVE = 12;

export function historyLength(history: string): number {
  return history.length / STEP_WIDTH;
}

export function stepAt(history: string, index: number): Step {
  const digits = history.slice(index * STEP_WIDTH, (index + 1) * STEP_WIDTH);
  if (digits === DEAL) return { type: 'deal' };
  const code = parseInt(digits, 36);
  const pair = Math.floor(code / LONGEST_MOVE);
  return {
    type: 'move',
    from: Math.floor(pair / COLUMNS),
    to: pair % COLUMNS,
    count: (code % LONGEST_MOVE) + 1,
  };
}

/** The first `kept` steps, and then `step`. */
export function withStep(history: string, kept: number, step: Step): string {
  const digits =
    step.type === 'deal'
      ? DEAL
      : ((step.from * COLUMNS + step.to) * LONGEST_MOVE + step.count - 1)
          .toString(36)
          .padStart(STEP_WIDTH, '0');
  return history.slice(0, kept * STEP_WIDTH) + digits;
}
