import { expect, test } from 'vitest';
import { stateAt } from '../../src/coach/stretches';
import { budgetAt } from '../../src/hint/search-budget';
import { withPlanner } from '../../src/hint/with-planner';
import { dealSteps, gameAt } from '../../src/rules/timeline';
import { DEAL, stepOf } from '../../src/search/codes';
import { runToEnd } from '../../src/search/task';
import { play } from '../positions';
import { casual } from './games';

test('before a deal, looking ahead can choose another table to deal on', () => {
  let changed = 0;
  for (let deal = 1; deal <= 8; deal++) {
    const game = casual(2, deal);
    const step = dealSteps(game)[0]!;
    const planWith = (budget) =>
      runToEnd(withPlanner((planner) => planner.plan(stateAt(game, step), budget)));
    const first = planWith({ ...budgetAt(0, 2), lookAhead: undefined });
    if (first.at(-1) !== DEAL) continue;
    const chosen = planWith(budgetAt(0, 2));
    expect(dealSteps(play(gameAt(game, step), ...chosen.map(stepOf)))).toEqual([
      step + chosen.length - 1,
    ]);
    if (String(chosen) !== String(first)) changed++;
  }
  expect(changed).toBeGreaterThan(0);
});
