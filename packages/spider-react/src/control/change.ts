import type { Step } from '#core/rules/action';
import type { Game } from '#core/rules/game';
import { stepAt } from '#core/rules/history';
import type { TableEvent } from '#core/rules/table';

export type Change =
  | { kind: 'step'; step: Step; events: TableEvent[] }
  | { kind: 'undo' }
  /** Another game, or this one as another tab left it. */
  | { kind: 'replaced' };

/** What happened between two games. Motion, words and sound all start from this. */
export function changeBetween(before: Game | null, after: Game): Change {
  if (before?.start !== after.start || after.moves !== before.moves + 1)
    return { kind: 'replaced' };
  if (after.cursor < before.cursor) return { kind: 'undo' };
  return {
    kind: 'step',
    step: stepAt(after.history, before.cursor),
    events: after.table.events.slice(before.table.events.length),
  };
}
