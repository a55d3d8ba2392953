import type { Game } from '#core/rules/game';
import { isWon } from '#core/rules/table';
import type { SoundName } from '../sound/recipes';
import type { Change } from './change';

export function soundCue(after: Game, change: Change): SoundName {
  if (change.kind !== 'step') return change.kind === 'undo' ? 'undo' : 'deal';
  if (isWon(after.table)) return 'win';
  if (change.events.some(({ kind }) => kind === 'finish')) return 'finish';
  if (change.step.type === 'deal') return 'deal';
  return change.events.length > 0 ? 'turn' : 'move';
}
