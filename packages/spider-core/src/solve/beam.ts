import { COLUMNS } from '../rules/table';
import { BestFirst } from '../search/best-first';
import { Board, type Layout } from '../search/board';
import { CARD_CODES, DEAL, rankOf } from '../search/codes';
import { COST_UNIT, costsOf, type Costs, type Weights } from '../search/costs';
import { fillAllowance, unfilledCosts } from '../search/fill';
import type { Task } from '../search/task';
import { NONE } from '../search/tree';

/** How the beam spends its work. Counts of positions are for a beam of width 1. */
export interface Effort {
  /** Positions searched to improve the table before a deal, and after the last deal. */
  tidy: number;
  finish: number;
  /** Positions searched to get ready for a deal, and from how many of the best tidy ones. */
  fill: number;
  fillRoots: number;
  /** What an empty column costs in that search. */
  unfilled: number;
  /** What it costs when a dealt card lands on its own suit's next rank, and on any next rank. */
  landsInSuit: number;
  landsInOrder: number;
  /** How much of the usual cost of a break counts for a dealt card. */
  landsShare: number;
  /** How many ways to deal are tried out for each place in the beam, and with how many positions. */
  trials: number;
  trial: number;
}

export interface SolverTuning {
  /** The weights with five deals left and with none. Those between are blended. */
  early: Weights;
  late: Weights;
  effort: Effort;
}

const DEALS = 5;
/** Positions between two looks at the budget: few, since code that is not yet compiled is slow. */
const CHECK_EVERY = 1000;
/** Bounds the memory of one search. */
const MOST_POSITIONS = 400_000;
/** Piles are kept from one search to the next, until there are too many for the CPU's cache. */
const KEPT_PILES = 6000;

/** A position just after a deal, and the way to it. */
interface Line {
  before: Line | null;
  steps: number[];
  layout: Layout;
  cost: number;
}

function stepsOf(line: Line | null): number[] {
  return line ? [...stepsOf(line.before), ...line.steps] : [];
}

function blend(late: Weights, early: Weights, share: number): Weights {
  const weights = { ...late };
  for (const name of Object.keys(late) as (keyof Weights)[]) {
    weights[name] += share * (early[name] - late[name]);
  }
  return weights;
}

function cheapest(lines: Line[], count: number): Line[] {
  return lines.sort((a, b) => a.cost - b.cost).slice(0, count);
}

/** Looks for a win deal by deal, and carries only the best few positions past each deal. */
export class Beam {
  private readonly search: BestFirst;
  private readonly board: Board;
  /** By the number of deals left. */
  private readonly costs: Costs[];

  constructor(
    private readonly tuning: SolverTuning,
    private readonly skipsShuffles = false,
  ) {
    this.costs = Array.from({ length: DEALS + 1 }, (_, dealsLeft) =>
      costsOf(blend(tuning.late, tuning.early, dealsLeft / DEALS)),
    );
    this.board = new Board(this.costs[0]!);
    this.search = new BestFirst(this.board);
  }

  /** Positions looked at so far. */
  tried(): number {
    return this.search.tried;
  }

  /** The steps of a win, or null. `depth` multiplies the size of each search. */
  *attempt(layout: Layout, width: number, depth: number): Task<number[] | null> {
    const { search } = this;
    const { effort } = this.tuning;
    let lines: Line[] = [{ before: null, steps: [], layout, cost: 0 }];

    for (let dealsLeft = layout.stock.length / COLUMNS; dealsLeft > 0; dealsLeft--) {
      const trials = Math.ceil(width * effort.trials);
      const share = Math.ceil(trials / Math.sqrt(lines.length));
      const ends = this.landingCosts(layout.stock.slice(-dealsLeft * COLUMNS), dealsLeft);
      const known = new Set<number>();
      let dealt: Line[] = [];
      let bar = Infinity;
      for (const line of lines) {
        yield* this.explore(line.layout, effort.tidy * depth);
        const ready = yield* this.getReady(ends, effort.fill * depth, share);
        const good = ready.filter((node) => search.tree.cost[node]! < bar);
        dealt.push(...this.deal(line, good, known));
        if (dealt.length < 2 * trials) continue;
        dealt = cheapest(dealt, trials);
        bar = dealt.at(-1)!.cost;
      }
      lines = cheapest(dealt, trials);
      for (const line of lines) {
        yield* this.explore(line.layout, effort.trial * depth);
        line.cost = search.lowest;
      }
      lines = cheapest(lines, width);
    }

    for (const line of lines) {
      yield* this.explore(line.layout, effort.finish * depth);
      if (search.cleared !== NONE) return [...stepsOf(line), ...search.tree.line(search.cleared)];
    }
    return null;
  }

  private *explore(layout: Layout, positions: number): Task<void> {
    const { board, search, skipsShuffles } = this;
    const costs = this.costs[layout.stock.length / COLUMNS]!;
    if (costs !== board.piles.costs || board.piles.count > KEPT_PILES) board.piles.clear(costs);
    board.load(layout);
    const goal = { breadth: 'promising', empties: costs.empties, skipsShuffles } as const;
    search.start(goal, Math.min(MOST_POSITIONS, Math.ceil(positions)));
    while (search.advance(CHECK_EVERY)) yield;
    yield;
  }

  /** Goes on from the last search to the best `count` nodes that allow the deal. */
  private *getReady(ends: Int32Array, positions: number, count: number): Task<number[]> {
    const { search } = this;
    const { effort } = this.tuning;
    const roots = search.bestVisited(Math.ceil(effort.fillRoots));
    const limit = Math.min(MOST_POSITIONS / 4, Math.ceil(positions));
    const goal = { breadth: 'all', empties: unfilledCosts(effort.unfilled), ends } as const;
    search.restart(goal, limit + fillAllowance(search, roots[0]!), roots);
    while (search.advance(CHECK_EVERY)) yield;
    return search.bestVisited(count, (reached) => reached.canDeal());
  }

  private deal(before: Line, nodes: number[], known: Set<number>): Line[] {
    const { board, search } = this;
    const lines: Line[] = [];
    for (const node of nodes) {
      search.tree.goTo(node);
      board.play(DEAL);
      const hash = board.total(board.piles.hash);
      if (known.has(hash)) continue;
      known.add(hash);
      const steps = [...search.tree.line(node), DEAL];
      lines.push({ before, steps, layout: board.layout(), cost: search.tree.cost[node]! });
    }
    return lines;
  }

  /** What it costs for each column to end in each card when the next deal falls on it. */
  private landingCosts(stock: readonly number[], dealsLeft: number): Int32Array {
    const { joint, endAce } = this.costs[dealsLeft]!;
    const { landsInSuit, landsInOrder, landsShare } = this.tuning.effort;
    const ends = new Int32Array(COLUMNS * CARD_CODES);
    for (let column = 0; column < COLUMNS; column++) {
      const card = stock[column]!;
      for (let last = 1; last < CARD_CODES; last++) {
        let cost = landsShare * joint[16 * rankOf(last) + rankOf(card)]!;
        if (rankOf(last) === rankOf(card) + 1) {
          cost = COST_UNIT * (last === card + 1 ? landsInSuit : landsInOrder);
        }
        ends[CARD_CODES * column + last] = Math.round(cost) - (rankOf(last) === 1 ? endAce : 0);
      }
    }
    return ends;
  }
}
