import { SLICE } from '../search/best-first';
import { costsOf, type Costs } from '../search/costs';
import { shorten, withoutEarlyMoves } from '../search/shorten';
import type { Task } from '../search/task';
import { NONE } from '../search/tree';
import { TUNED as SOLVER } from '../solve/tuned';
import { CandidateSearch, type Candidate, type HintTuning } from './candidate-search';
import { searchForProgress } from './dead-end';
import { chooseByLookAhead } from './look-ahead';
import { chanceOf, type Network } from './network';
import type { SearchBudget, SearchSize } from './search-budget';
import { seesAll, type VisibleState } from './visible-state';

/** Steps that end in a turned card, a finished run or a deal; or why there are none. */
export type Plan = readonly number[] | 'dead-end' | 'nothing-found';

/** The share of a budget that goes into a first look at a position. */
const GLANCE_SHARE = 1 / 40;
/** The least share that is spent before a deal, since a glance may miss a card that can be turned. */
const DEAL_SHARE = 1 / 6;
/** A long search may find a way out, so no game counts as more hopeless than this. */
const RESCUE_CHANCE = 0.12;

export class Planner {
  readonly candidateSearch: CandidateSearch;
  private readonly openCosts: Costs = costsOf(SOLVER.late);

  constructor(tuning: HintTuning, network: Network) {
    this.candidateSearch = new CandidateSearch(tuning, network);
  }

  *plan(state: VisibleState, budget: SearchBudget): Task<Plan> {
    const plan = yield* this.draft(state, budget);
    return typeof plan === 'string' ? plan : yield* shorten(state.layout, plan);
  }

  private *draft(state: VisibleState, budget: SearchBudget): Task<Plan> {
    const { candidateSearch } = this;
    if (seesAll(state)) {
      const win = yield* this.win(state, budget.lastResort);
      if (win) return win;
    }
    candidateSearch.board.piles.clear(candidateSearch.costs);
    const candidates = yield* this.candidatesWorthFinding(state, budget);
    const [best] = candidates;
    if (!best) return yield* this.lastResort(state, budget);
    const lookAhead = budget.lookAhead?.[best.deals ? 'deal' : 'turn'];
    const steps =
      lookAhead && Math.abs(best.logOdds) < lookAhead.decided
        ? yield* chooseByLookAhead(candidateSearch, state, candidates, lookAhead)
        : candidateSearch.stepsOf(best);
    if (best.deals) return steps;
    return withoutEarlyMoves(state.layout, yield* shorten(state.layout, steps));
  }

  /** Searches less the more decided the game looks, which also keeps an easy win short. */
  private *candidatesWorthFinding(state: VisibleState, budget: SearchSize): Task<Candidate[]> {
    const search = (share: number): Task<Candidate[]> =>
      this.candidateSearch.candidates(state, {
        positions: Math.ceil(share * budget.positions),
        judged: Math.ceil(share * budget.judged),
      });
    const glance = yield* search(GLANCE_SHARE);
    if (!glance[0]) return yield* search(1);
    const chance = Math.max(RESCUE_CHANCE, chanceOf(glance[0].logOdds));
    const share = Math.max(4 * chance * (1 - chance), glance[0].deals ? DEAL_SHARE : 0);
    return share > 2 * GLANCE_SHARE ? yield* search(share) : glance;
  }

  *win({ layout }: VisibleState, positions: number): Task<number[] | null> {
    const { board, search } = this.candidateSearch;
    board.piles.clear(this.openCosts);
    board.load(layout);
    search.start({ breadth: 'promising', empties: this.openCosts.empties }, positions);
    while (search.advance()) yield;
    return search.cleared === NONE ? null : search.tree.line(search.cleared);
  }

  /** The stock is empty and the usual search turned no card: tries longer, with every move. */
  *lastResort(state: VisibleState, { judged, lastResort }: SearchBudget): Task<Plan> {
    const { candidateSearch } = this;
    const { board, search } = candidateSearch;
    const size = { judged, positions: lastResort };
    const [best] = yield* candidateSearch.candidates(state, size, 'distinct');
    if (best) return candidateSearch.stepsOf(best);

    board.load(state.layout);
    const cards = board.cards();
    const finish = search.cleared === NONE ? yield* this.cheapestWithFewer(cards) : search.cleared;
    if (finish !== NONE) return search.tree.line(finish);
    if (!search.isExhausted()) return 'nothing-found';

    // That search told positions apart by their hashes, which is not quite a proof.
    board.load(state.layout);
    const proof = yield* searchForProgress(board, 2 * lastResort);
    if (proof.outcome === 'found') return proof.line();
    return proof.outcome === 'impossible' ? 'dead-end' : 'nothing-found';
  }

  private *cheapestWithFewer(cards: number): Task<number> {
    const { board, search } = this.candidateSearch;
    let best = NONE;
    for (let node = 0; node < search.tree.nodes; node++) {
      if (node % SLICE === 0) yield;
      if (best !== NONE && search.priority(node) >= search.priority(best)) continue;
      search.tree.goTo(node);
      if (board.cards() < cards) best = node;
    }
    return best;
  }
}
