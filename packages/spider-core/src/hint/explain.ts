import type { Step } from '../rules/action';
import type { Suit } from '../rules/card';
import { editableCopy, playStep } from '../rules/steps';
import { continuesRun, isWon, type Table } from '../rules/table';
import type { Hint } from './types';

type Goal = Omit<Hint, 'action'>;

function emptyColumns({ columns }: Table): number {
  return columns.filter(({ cards }) => cards.length === 0).length;
}

/** The sum of the squared lengths of a suit's runs, which grows as they join into longer ones. */
function cohesion({ columns }: Table, suit: Suit): number {
  let sum = 0;
  for (const { cards, down } of columns) {
    for (let index = down, length = 0; index < cards.length; index++) {
      const card = cards[index]!;
      length = index > down && continuesRun(cards[index - 1]!, card) ? length + 1 : 1;
      if (card.suit === suit) sum += 2 * length - 1;
    }
  }
  return sum;
}

/** The first thing that the steps achieve. It stops at a turned card, and never reads its face. */
function nearestGoal(start: Table, plan: readonly Step[]): Goal {
  const table = editableCopy(start);
  const empties = emptyColumns(start);
  let filledAfter = 0;
  let steps = 0;
  for (const step of plan) {
    if (step.type === 'deal') break;
    const { suit } = table.columns[step.from]!.cards.at(-1)!;
    const parent = table.columns[step.to]!.cards.at(-1);
    playStep(table, step, steps++);

    if (isWon(table)) return { reason: 'wins', steps };
    const finished = table.done[start.done.length];
    if (finished) return { reason: 'finishes-run', steps, suit: finished[0]!.suit };
    if (table.events.length > start.events.length) return { reason: 'turns-card', steps };
    if (emptyColumns(table) > empties) return { reason: 'empties-column', steps };
    if (parent?.suit === suit && cohesion(table, suit) > cohesion(start, suit)) {
      return { reason: 'joins-suit', steps, suit };
    }
    if (!parent) filledAfter = steps;
  }
  if (steps === 0) return { reason: 'deal', steps: 1 };
  if (emptyColumns(table) < empties) return { reason: 'fills-column', steps: filledAfter };
  return { reason: 'tidies', steps };
}

/** The first step of a plan, with what it is for. */
export function explain(table: Table, plan: readonly Step[]): Hint {
  return { action: plan[0]!, ...nearestGoal(table, plan) };
}
