import { COLUMNS } from '../rules/table';
import type { BestFirst } from './best-first';
import { COST_UNIT } from './costs';

/** With many columns empty, each position has hundreds of moves. */
const POSITIONS_PER_EMPTY_COLUMN = 150;

// A search that likes empty columns never fills them, so getting ready to deal is a second search.

/** The costs for that search, where each empty column counts against a position. */
export function unfilledCosts(weight: number): Int32Array {
  return new Int32Array(COLUMNS + 1).map((_, count) => Math.round(count * weight * COST_UNIT));
}

/** How many more positions it needs just to fill the empty columns at this node. */
export function fillAllowance(search: BestFirst, node: number): number {
  search.tree.goTo(node);
  const empties = search.board.empties();
  return POSITIONS_PER_EMPTY_COLUMN * empties * Math.ceil(empties / 2);
}
