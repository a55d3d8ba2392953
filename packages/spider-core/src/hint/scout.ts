import { BestFirst, type Aim } from '../search/best-first';
import { Board } from '../search/board';
import { DEAL } from '../search/codes';
import { COST_UNIT, costsOf, type Costs } from '../search/costs';
import { fillAllowance, readyToDeal, unfilledCosts } from '../search/fill';
import type { Breadth } from '../search/move-list';
import { Shortlist } from '../search/shortlist';
import type { Task } from '../search/task';
import type { Reach } from './care';
import { Features } from './features';
import type { Brink } from './imagine';
import type { Network } from './network';
import type { Sight } from './sight';
import type { HintTuning } from './tuning';

/** Outweighs any other cost, so that a search fills the empty columns before all else. */
const MUST_FILL = 100;
const JUDGED_PER_SLICE = 500;

/** A line of moves in the search's tree, after which the player learns something new. */
export interface Option {
  node: number;
  /** Whether it ends in a deal. If not, it turns a card over. */
  deals: boolean;
  /** The network's judgement of where it ends. */
  logOdds: number;
  /** That, leaning a little to cheap positions and short lines. */
  merit: number;
}

/** Lists and judges the ways to the next turned card or deal. */
export class Scout {
  readonly board: Board;
  readonly search: BestFirst;
  readonly features = new Features();
  readonly costs: Costs;
  private readonly fillAims: Aim[];

  constructor(
    private readonly tuning: HintTuning,
    private readonly network: Network,
  ) {
    this.costs = costsOf(tuning.weights);
    this.board = new Board(this.costs);
    this.search = new BestFirst(this.board);
    this.fillAims = [tuning.unfilled, MUST_FILL].map((weight) => ({
      breadth: 'distinct',
      empties: unfilledCosts(weight),
    }));
  }

  /** The options, best first. There are none only if the stock is empty and no card turns. */
  *options(sight: Sight, reach: Reach, breadth: Breadth = 'promising'): Task<Option[]> {
    const { board, search } = this;
    this.features.prepare(sight);
    board.load(sight.layout);
    search.start({ breadth, empties: this.costs.empties }, reach.positions);
    while (search.advance()) yield;
    if (search.turns.length > 0 || board.dealsLeft() === 0) return yield* this.turns(reach);

    const roots = search.bestVisited(Math.ceil(reach.judged / 2));
    const limit = (reach.positions >> 1) + fillAllowance(search, roots[0]!);
    for (const aim of this.fillAims) {
      const first = search.tree.visits;
      search.restart(aim, limit, roots);
      while (search.advance()) yield;
      const ready = readyToDeal(search, reach.judged, first);
      if (ready.length > 0) return yield* this.judge(ready, true);
      if (search.turns.length > 0) break;
    }
    return yield* this.turns(reach);
  }

  stepsOf({ node, deals }: Option): number[] {
    const moves = this.search.tree.line(node);
    return deals ? [...moves, DEAL] : moves;
  }

  /** Also puts that position on the board. */
  brinkOf({ node, deals }: Option): Brink {
    this.search.tree.goTo(node);
    return { layout: this.board.layout(), deals };
  }

  private turns({ judged }: Reach): Task<Option[]> {
    const shortlist = new Shortlist(judged);
    for (const node of this.search.turns) shortlist.offer(node, this.search.priority(node));
    return this.judge(shortlist.items(), false);
  }

  private *judge(nodes: number[], deals: boolean): Task<Option[]> {
    const options: Option[] = [];
    for (const node of nodes) {
      if (options.push(this.option(node, deals)) % JUDGED_PER_SLICE === 0) yield;
    }
    return options.sort((a, b) => b.merit - a.merit);
  }

  private option(node: number, deals: boolean): Option {
    const { features, tuning } = this;
    const { tree } = this.search;
    tree.goTo(node);
    features.describe(this.board);
    const logOdds = this.network.logOdds(features.active, features.length);
    const lean =
      (tuning.costShare * tree.cost[node]!) / COST_UNIT + tuning.moveShare * tree.depth(node);
    return { node, deals, logOdds, merit: logOdds - lean };
  }
}
