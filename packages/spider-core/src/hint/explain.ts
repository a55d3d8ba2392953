import type { Move, Step } from '../rules/action';
import type { Card, Suit } from '../rules/card';
import type { Game } from '../rules/game';
import { whyNotStep } from '../rules/refusal';
import { editableCopy, playStep, takeBackStep } from '../rules/steps';
import { continuesRun, isWon, runLength, type Table } from '../rules/table';
import { lastMilestone } from './milestone';
import type { Explanation, Hint, HintReason, Place } from './types';

/** The steps already played of a plan have turned no card and finished no run. */
const NO_EVENT = -1;

const PREPARES_DEAL: readonly HintReason[] = ['tidies', 'fills-column'];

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

/** The first stretch of moves that all fill a column for good, or of which none does. */
function preparation(emptiesAfter: readonly number[]): Goal {
  const fills = emptiesAfter
    .slice(0, -1)
    .map((empties, index) => Math.max(...emptiesAfter.slice(index + 1)) < empties);
  const change = fills.indexOf(!fills[0]);
  return {
    reason: fills[0] ? 'fills-column' : 'tidies',
    steps: change < 0 ? fills.length : change,
  };
}

/** The first thing that the steps achieve. It stops at a turned card, and never reads its face. */
function nearestGoal(start: Table, plan: readonly Step[]): Goal {
  const table = editableCopy(start);
  const empties = emptyColumns(start);
  const emptiesAfter = [empties];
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
    emptiesAfter.push(emptyColumns(table));
  }
  if (steps === 0) return { reason: 'deal', steps: 1 };
  return preparation(emptiesAfter);
}

/** The same cards to the same columns without the first `skipped` moves, if the rules allow it. */
function withoutFirst(start: Table, moves: readonly Move[], skipped: number): Move[] | null {
  const planned = editableCopy(start);
  const table = editableCopy(start);
  const rest: Move[] = [];
  for (const [index, move] of moves.entries()) {
    const card = planned.columns[move.from]!.cards.at(-move.count)!;
    playStep(planned, move, NO_EVENT);
    if (index < skipped) continue;
    const from = table.columns.findIndex(({ cards }) => cards.includes(card));
    const cards = table.columns[from]?.cards ?? [];
    const direct = { ...move, from, count: cards.length - cards.indexOf(card) };
    // Past a turned card, the rules would read a face that the player has not seen.
    if (table.events.length > start.events.length || whyNotStep(table, direct)) return null;
    playStep(table, direct, NO_EVENT);
    rest.push(direct);
  }
  return rest;
}

/** How many of the first moves towards a goal it could be reached without. */
function movesAside(now: Table, moves: readonly Move[], { reason }: Goal): number {
  // A finished run is named before whatever else its move achieves.
  const enough: HintReason[] = reason === 'wins' ? [reason] : [reason, 'finishes-run', 'wins'];
  for (let skipped = moves.length - 1; skipped > 0; skipped--) {
    const rest = withoutFirst(now, moves, skipped);
    if (rest && enough.includes(nearestGoal(now, rest).reason)) return skipped;
  }
  return 0;
}

/**
 * The next step of a plan of which `played` are on the table, with what it is for. The plan is cut
 * into goals from its start, so the count runs down to each, and a column that was only borrowed
 * on the way does not pass for a goal when it is emptied again. Moves that the goal does not
 * need are not credited to it.
 */
export function explain(now: Table, plan: readonly Step[], played = 0): Hint {
  const table = editableCopy(now);
  for (const step of plan.slice(0, played).reverse()) takeBackStep(table, step, NO_EVENT);
  for (let reached = 0; ;) {
    const goal = nearestGoal(table, plan.slice(reached));
    const end = reached + goal.steps;
    if (end > played) {
      const action = plan[played]!;
      const moves = plan.slice(played, end).filter((step) => step.type === 'move');
      const aside = PREPARES_DEAL.includes(goal.reason) ? 0 : movesAside(now, moves, goal);
      if (aside > 0) return { action, reason: 'tidies', steps: aside };
      return { action, ...goal, steps: end - played };
    }
    for (; reached < end; reached++) playStep(table, plan[reached]!, NO_EVENT);
  }
}

function tableAfter(start: Table, steps: readonly Step[]): Table {
  const table = editableCopy(start);
  for (const step of steps) playStep(table, step, NO_EVENT);
  return table;
}

function placeOf({ columns }: Table, card: Card): Place {
  const column = columns.findIndex(({ cards }) => cards.includes(card));
  return { column, index: columns[column]!.cards.indexOf(card) };
}

/** Where the goal lies now. `start` is the table on which the steps towards it began. */
function goalPlace(start: Table, now: Table, steps: Step[], reason: HintReason): Place | null {
  const last = steps.at(-1)!;
  if (last.type === 'deal') return null;
  const end = tableAfter(now, steps);
  switch (reason) {
    case 'turns-card':
      return { column: last.from, index: end.columns[last.from]!.down };
    case 'finishes-run':
    case 'wins':
      return placeOf(now, end.done[now.done.length]![0]!);
    case 'joins-suit': {
      const joined = end.columns[last.to]!;
      return placeOf(now, joined.cards.at(-runLength(joined))!);
    }
    case 'empties-column': {
      const isEmptied = (column: number): boolean =>
        start.columns[column]!.cards.length > 0 && end.columns[column]!.cards.length === 0;
      // The last move may only give back a column that was borrowed.
      return { column: [last.from, ...end.columns.keys()].find(isEmptied)!, index: 0 };
    }
    default:
      return null;
  }
}

function onlyPreparesDeal(start: Table, plan: readonly Step[], played: number): boolean {
  while (played < plan.length) {
    const { reason, steps } = explain(tableAfter(start, plan.slice(0, played)), plan, played);
    if (!PREPARES_DEAL.includes(reason)) return reason === 'deal';
    played += steps;
  }
  return false;
}

/**
 * Explains step `played` of any legal plan, whose earlier steps are the last ones of the game. The
 * plan may go on through deals and turned cards. Throws a RangeError if it has no such step.
 */
export function explainPlan(game: Game, plan: readonly Step[], played: number): Explanation {
  if (!plan[played]) throw new RangeError(`A plan of ${plan.length} has no step ${played}`);
  // No goal reaches past a milestone, so the steps before the last one do not matter.
  const since = Math.min(played, game.cursor - lastMilestone(game));
  const rest = plan.slice(played - since);
  const start = editableCopy(game.table);
  for (const step of rest.slice(0, since).reverse()) takeBackStep(start, step, NO_EVENT);
  const tableAt = (index: number): Table => tableAfter(start, rest.slice(0, index));

  const hint = explain(game.table, rest, since);
  const end = since + hint.steps;
  const first = rest.findIndex((_, index) => {
    const { reason, steps } = explain(tableAt(index), rest, index);
    return reason === hint.reason && index + steps === end;
  });
  return {
    ...hint,
    step: since - first + 1,
    total: end - first,
    goal: goalPlace(tableAt(first), game.table, rest.slice(since, end), hint.reason),
    beforeDeal: PREPARES_DEAL.includes(hint.reason) && onlyPreparesDeal(start, rest, end),
  };
}

/** The id of the card that a line's last goal is about, such as the card that it turns. */
export function payoffOf(game: Game, line: readonly Step[]): number | undefined {
  let id: number | undefined;
  for (let played = 0; played < line.length;) {
    const table = tableAfter(game.table, line.slice(0, played));
    const { reason, steps } = nearestGoal(table, line.slice(played));
    const place = goalPlace(table, table, line.slice(played, (played += steps)), reason);
    id = (place && table.columns[place.column]!.cards[place.index]?.id) ?? id;
  }
  return id;
}
