import { SLICE } from '../search/best-first';
import { costsOf, type Costs } from '../search/costs';
import { Exhaust } from '../search/exhaust';
import type { Task } from '../search/task';
import { NONE } from '../search/tree';
import { shorten } from '../search/shorten';
import { TUNED as SOLVER } from '../solve/tuned';
import type { Care } from './care';
import { foresee } from './foresee';
import type { Network } from './network';
import { Scout } from './scout';
import { seesAll, type Sight } from './sight';
import type { HintTuning } from './tuning';

/** Steps that end in a turned card, a finished run or a deal; or why there are none. */
export type Plan = readonly number[] | 'dead-end' | 'nothing-found';

export class Planner {
  readonly scout: Scout;
  private readonly openCosts: Costs = costsOf(SOLVER.late);

  constructor(tuning: HintTuning, network: Network) {
    this.scout = new Scout(tuning, network);
  }

  *plan(sight: Sight, care: Care): Task<Plan> {
    const plan = yield* this.draft(sight, care);
    return typeof plan === 'string' ? plan : yield* shorten(sight.layout, plan);
  }

  private *draft(sight: Sight, care: Care): Task<Plan> {
    const { scout } = this;
    if (seesAll(sight)) {
      const win = yield* this.win(sight, care.lastResort);
      if (win) return win;
    }
    scout.board.piles.clear(scout.costs);
    const options = yield* scout.options(sight, care);
    const [best] = options;
    const { foresight } = care;
    if (!best) return yield* this.lastResort(sight, care);
    const looksFurther =
      foresight &&
      Math.abs(best.logOdds) < foresight.decided &&
      scout.search.tree.nodes < foresight.simple;
    return looksFurther ? yield* foresee(scout, sight, options, foresight) : scout.stepsOf(best);
  }

  *win({ layout }: Sight, positions: number): Task<number[] | null> {
    const { board, search } = this.scout;
    board.piles.clear(this.openCosts);
    board.load(layout);
    search.start({ breadth: 'promising', empties: this.openCosts.empties }, positions);
    while (search.advance()) yield;
    return search.cleared === NONE ? null : search.tree.line(search.cleared);
  }

  /** The stock is empty and the usual search turned no card: tries longer, with every move. */
  private *lastResort(sight: Sight, { judged, lastResort }: Care): Task<Plan> {
    const { scout } = this;
    const { board, search } = scout;
    const [best] = yield* scout.options(sight, { judged, positions: lastResort }, 'distinct');
    if (best) return scout.stepsOf(best);

    board.load(sight.layout);
    const cards = board.cards();
    const faceDown = board.faceDown();
    const finish = search.cleared === NONE ? yield* this.cheapestWithFewer(cards) : search.cleared;
    if (finish !== NONE) return search.tree.line(finish);
    if (!search.ranDry()) return 'nothing-found';

    // That search told positions apart by their hashes, which is not quite a proof.
    board.load(sight.layout);
    const proof = new Exhaust(board, () => board.cards() < cards || board.faceDown() < faceDown);
    while (proof.advance(2 * lastResort)) yield;
    if (proof.outcome === 'found') return proof.line();
    return proof.outcome === 'impossible' ? 'dead-end' : 'nothing-found';
  }

  private *cheapestWithFewer(cards: number): Task<number> {
    const { board, search } = this.scout;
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
