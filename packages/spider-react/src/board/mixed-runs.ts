// The setting that lets a run of mixed suits be moved as one.
import { routeOf, view, type Game, type Move, type Step } from '@spider-solitaire/core';
import { COLUMNS, identityOf, movableCount } from '@spider-solitaire/core/internal';
import { tableText } from '../messages/table';
import { ONE_SUIT, type MoveRules, type Selection } from './selection';
import { refusalWords } from './words';

/** How many cards at the end of a column run down by one, in any suits. */
function descendingCount(game: Game, column: number): number {
  const ranks = view(game).columns[column]!.flatMap(({ face }) =>
    face ? identityOf(face).rank : [],
  );
  let count = Math.min(1, ranks.length);
  while (ranks.at(-count - 1) === ranks.at(-count)! + 1) count++;
  return count;
}

function isMixedRun(game: Game, { from, count }: Selection): boolean {
  return count > movableCount(game, from) && count <= descendingCount(game, from);
}

/** Each column that the run can reach, the shortest route first. */
function carriesOf(game: Game, { from, count }: Selection): Move[] {
  return Array.from({ length: COLUMNS }, (_, to): Move => ({ type: 'move', from, to, count }))
    .map((move) => ({ move, cost: routeOf(game, move)?.length ?? 0 }))
    .filter(({ cost }) => cost > 0)
    .sort((a, b) => a.cost - b.cost)
    .map(({ move }) => move);
}

function fitsOn(game: Game, { from, to, count }: Move): boolean {
  const { columns } = view(game);
  const [head, parent] = [columns[from]!.at(-count)!.face!, columns[to]!.at(-1)?.face];
  return !parent || identityOf(parent).rank === identityOf(head).rank + 1;
}

export const MIXED_RUNS: MoveRules = {
  movableCount: descendingCount,
  movesOf: (game, from, count) =>
    isMixedRun(game, { from, count })
      ? carriesOf(game, { from, count })
      : ONE_SUIT.movesOf(game, from, count),
  bestMove(game, cards) {
    if (!isMixedRun(game, cards)) return ONE_SUIT.bestMove(game, cards);
    // As with any tap, an empty column is the last choice, and never for a whole column.
    const { columns } = view(game);
    const carries = carriesOf(game, cards);
    const intoGap = cards.count < columns[cards.from]!.length ? carries[0] : undefined;
    return carries.find(({ to }) => columns[to]!.length > 0) ?? intoGap ?? null;
  },
  whyNot(game, step) {
    if (step.type !== 'move' || !isMixedRun(game, step)) return ONE_SUIT.whyNot(game, step);
    if (!fitsOn(game, step)) return refusalWords('wrong-rank', game, step);
    return routeOf(game, step) ? null : tableText('route.noRoom');
  },
  whyImmovable: (game, cards) =>
    isMixedRun(game, cards) ? tableText('route.none') : ONE_SUIT.whyImmovable(game, cards),
};

/** The legal moves that carry a mixed run. Null for any other step. */
export function routeFor(game: Game, step: Step): Move[] | null {
  return step.type === 'move' && isMixedRun(game, step) ? routeOf(game, step) : null;
}
