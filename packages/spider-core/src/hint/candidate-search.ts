import { BestFirst, type SearchGoal } from '../search/best-first';
import { Board } from '../search/board';
import { DEAL } from '../search/codes';
import { COST_UNIT, costsOf, type Costs, type Weights } from '../search/costs';
import { fillAllowance, unfilledCosts } from '../search/fill';
import type { Breadth } from '../search/move-list';
import { Shortlist } from '../search/shortlist';
import type { Task } from '../search/task';
import { Features } from './features';
import type { Network } from './network';
import type { SearchSize } from './search-budget';
import type { PlanEnd, VisibleState } from './visible-state';

export interface HintTuning {
  /** They steer the search and pick the plans that the network gets to judge. */
  weights: Weights;
  /** What an empty column costs while getting ready to deal. */
  unfilled: number;
  /** The log-odds that a plan loses for each unit of its cost, and for each move. */
  costShare: number;
  moveShare: number;
}

/** Outweighs any other cost, so that a search fills the empty columns before all else. */
const MUST_FILL = 100;
/** Among many empty columns most moves lead to known positions, so the usual search counts them too. */
const TRIES_PER_POSITION = 3;
const MOST_FILL_POSITIONS = 30_000;
const JUDGED_PER_SLICE = 500;

/** A line of moves in the search's tree, after which the player learns something new. */
export interface Candidate {
  node: number;
  /** Whether it ends in a deal. If not, it turns a card over. */
  deals: boolean;
  /** The network's judgement of where it ends. */
  logOdds: number;
  /** That, leaning a little to cheap positions and short lines. */
  merit: number;
}

/** Lists and judges the ways to the next turned card or deal. */
export class CandidateSearch {
  readonly board: Board;
  readonly search: BestFirst;
  readonly features = new Features();
  readonly costs: Costs;
  private readonly fillGoals: SearchGoal[];

  constructor(
    private readonly tuning: HintTuning,
    private readonly network: Network,
  ) {
    this.costs = costsOf(tuning.weights);
    this.board = new Board(this.costs);
    this.search = new BestFirst(this.board);
    this.fillGoals = [tuning.unfilled, MUST_FILL].map((weight) => ({
      breadth: 'distinct',
      empties: unfilledCosts(weight),
    }));
  }

  /** The candidates, best first. There are none only if the stock is empty and no card turns. */
  *candidates(
    state: VisibleState,
    size: SearchSize,
    breadth: Breadth = 'promising',
  ): Task<Candidate[]> {
    const { board, search } = this;
    this.features.prepare(state);
    board.load(state.layout);
    search.start({ breadth, empties: this.costs.empties }, size.positions);
    const lastTry =
      search.tried + (breadth === 'promising' ? TRIES_PER_POSITION * size.positions : Infinity);
    while (search.advance() && search.tried < lastTry) yield;
    if (search.turns.length > 0 || board.dealsLeft() === 0) return yield* this.turns(size);

    const roots = search.bestVisited(Math.ceil(size.judged / 2));
    const limit =
      Math.min(MOST_FILL_POSITIONS, size.positions >> 1) + fillAllowance(search, roots[0]!);
    for (const goal of this.fillGoals) {
      search.restart(goal, limit, roots);
      while (search.advance()) yield;
      const ready = search.bestVisited(size.judged, (reached) => reached.canDeal());
      if (ready.length > 0) return yield* this.judge(ready, true);
      if (search.turns.length > 0) break;
    }
    return yield* this.turns(size);
  }

  stepsOf({ node, deals }: Candidate): number[] {
    const moves = this.search.tree.line(node);
    return deals ? [...moves, DEAL] : moves;
  }

  /** Also puts that position on the board. */
  endOf({ node, deals }: Candidate): PlanEnd {
    this.search.tree.goTo(node);
    return { layout: this.board.layout(), deals };
  }

  /** The network's judgement of the board, which holds the end of a plan from the prepared state. */
  logOddsOfBoard(): number {
    const { features } = this;
    features.describe(this.board);
    return this.network.logOdds(features.active, features.length);
  }

  private turns({ judged }: SearchSize): Task<Candidate[]> {
    const shortlist = new Shortlist(judged);
    for (const node of this.search.turns) shortlist.offer(node, this.search.priority(node));
    return this.judge(shortlist.items(), false);
  }

  private *judge(nodes: number[], deals: boolean): Task<Candidate[]> {
    const candidates: Candidate[] = [];
    // Nodes that were made one after another are alike, which saves the network work.
    for (const node of Int32Array.from(nodes).sort()) {
      if (candidates.push(this.candidate(node, deals)) % JUDGED_PER_SLICE === 0) yield;
    }
    return candidates.sort((a, b) => b.merit - a.merit);
  }

  private candidate(node: number, deals: boolean): Candidate {
    const { tuning } = this;
    const { tree } = this.search;
    tree.goTo(node);
    const logOdds = this.logOddsOfBoard();
    const lean =
      (tuning.costShare * tree.cost[node]!) / COST_UNIT + tuning.moveShare * tree.depth(node);
    return { node, deals, logOdds, merit: logOdds - lean };
  }
}
