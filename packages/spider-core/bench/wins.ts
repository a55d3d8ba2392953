import type { Step } from '../src/rules/action';
import type { Game } from '../src/rules/game';
import { whyNotStep } from '../src/rules/refusal';
import { editableCopy, playStep } from '../src/rules/steps';
import { isWon } from '../src/rules/table';

/** Throws unless the reducer's own rules accept each step and end in a win. */
export function assertWins(game: Game, steps: readonly Step[]): void {
  const table = editableCopy(game.table);
  steps.forEach((step, index) => {
    const refusal = whyNotStep(table, step);
    if (refusal) throw new Error(`Deal ${game.deal}: step ${index + 1} is refused: ${refusal}`);
    playStep(table, step, index);
  });
  if (!isWon(table)) throw new Error(`Deal ${game.deal}: the solution does not win`);
}
