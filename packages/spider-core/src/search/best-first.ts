import { COLUMNS } from '../rules/table';
import type { Board } from './board';
import { BucketQueue } from './bucket-queue';
import { CARD_CODES, countOf, fromOf, toOf, UNSEEN } from './codes';
import { MOST_MOVES, MoveList, type Breadth } from './move-list';
import { bitLength, scramble } from './numbers';
import { EMPTY } from './piles';
import { Shortlist } from './shortlist';
import { NONE, Tree } from './tree';

/** The positions that a search has met, by hash. A clash hides a position, so it proves nothing. */
class Seen {
  private slots = new Int32Array(0);
  private mask = 0;

  /** Forgets everything, and makes room for `limit` positions and the moves of one more. */
  clear(limit: number): void {
    const length = 1 << bitLength(limit + (limit >> 1) + MOST_MOVES);
    if (length > this.slots.length) this.slots = new Int32Array(length);
    else this.slots.fill(0, 0, length);
    this.mask = length - 1;
  }

  /** Adds a position, and tells whether it is new. */
  add(hash: number, check: number): boolean {
    const { slots, mask } = this;
    const mark = check || 1;
    for (let slot = hash & mask; slots[slot] !== mark; slot = (slot + 1) & mask) {
      if (slots[slot] === 0) {
        slots[slot] = mark;
        return true;
      }
    }
    return false;
  }
}

/** How many moves a search tries between two pauses. */
export const SLICE = 16_000;
/** Setting up a search takes about as long as trying this many moves. */
const SETUP_WORK = 100;

/** What a search is after. */
export interface SearchGoal {
  /** With `all`, positions that differ only in the order of their columns are told apart. */
  breadth: Breadth;
  /** The cost of each number of empty columns. */
  empties: Int32Array;
  /** A further cost for the card that a column ends in, by `CARD_CODES * column + card`. */
  ends?: Int32Array;
  /**
   * Leaves out a move unless it gives some column a last run that it has not yet had in this
   * outline. Most positions only combine shuffles that are known, but a few wins need one of those.
   */
  skipsShuffles?: boolean;
}

/** Explores the moves up to the next deal, always going on from the cheapest position so far. */
export class BestFirst {
  readonly tree: Tree;
  /** The nodes that turn over an unseen card. The search stops there. */
  turns: number[] = [];
  /** A node with no card on the table, which ends the search. */
  cleared = NONE;
  /** The lowest cost since the start. */
  lowest = 0;
  /** Moves tried in this object's life: the measure of work. */
  tried = 0;

  private readonly queue = new BucketQueue();
  private readonly seen = new Seen();
  private readonly moveList = new MoveList();
  private readonly noEnds = new Int32Array(COLUMNS * CARD_CODES);
  private readonly factors = new Int32Array(COLUMNS);
  private breadth: Breadth = 'all';
  private empties: Int32Array = this.noEnds;
  private ends: Int32Array = this.noEnds;
  private firstVisit = 0;
  private lastNode = 0;
  /** How many positions have been met, by a few bits of their outline. */
  private metByOutline = new Int32Array(0);
  private outlineMask = 0;
  /** By a few bits of an outline and a column's last run: whether they have met. */
  private lastRuns = new Uint8Array(0);
  private lastRunSlots = 0;
  private outline = 0;
  private hash = 0;
  private check = 0;

  constructor(readonly board: Board) {
    this.tree = new Tree(board);
  }

  /** Begins a search of at most `limit` positions from the one on the board. */
  start(goal: SearchGoal, limit: number): void {
    this.tree.reset();
    this.restart(goal, limit, [0]);
  }

  /** Begins a search with another goal from some nodes of the last one, whose tree it extends. */
  restart(goal: SearchGoal, limit: number, roots: readonly number[]): void {
    const { tree } = this;
    this.breadth = goal.breadth;
    this.empties = goal.empties;
    this.ends = goal.ends ?? this.noEnds;
    for (let column = 0; column < COLUMNS; column++) {
      this.factors[column] = goal.breadth === 'all' ? scramble(column + 1) | 1 : 1;
    }
    this.firstVisit = tree.visits;
    this.lastNode = tree.nodes + limit;
    const outlines = 1 << bitLength(limit >> 1);
    if (outlines > this.metByOutline.length) this.metByOutline = new Int32Array(outlines);
    else this.metByOutline.fill(0, 0, outlines);
    this.outlineMask = outlines - 1;
    this.lastRunSlots = goal.skipsShuffles ? 16 * outlines : 0;
    if (this.lastRunSlots > this.lastRuns.length) this.lastRuns = new Uint8Array(this.lastRunSlots);
    else this.lastRuns.fill(0, 0, this.lastRunSlots);
    this.tried += SETUP_WORK;
    this.turns = [];
    this.cleared = NONE;
    this.lowest = 0x3fffffff;
    this.board.piles.made.fill(0, 0, this.board.piles.count);
    this.queue.clear();
    this.seen.clear(limit + roots.length);
    for (const root of roots) {
      tree.goTo(root);
      const cost = (tree.cost[root] = this.survey() + this.empties[this.board.empties()]!);
      this.seen.add(this.hash, this.check);
      this.queue.push(root, this.priority(root));
      this.lowest = Math.min(this.lowest, cost);
    }
  }

  /** Searches for one slice, and tells whether there is more to do. */
  advance(slice = SLICE): boolean {
    const pause = this.tried + slice;
    while (this.queue.size > 0 && this.tree.nodes < this.lastNode && this.cleared === NONE) {
      if (this.tried >= pause) return true;
      this.expand(this.queue.pop());
    }
    return false;
  }

  /** Whether the search ended for want of positions, and not at its limit. */
  isExhausted(): boolean {
    return this.queue.size === 0;
  }

  /** A node's cost, with that of the moves that lead to it. */
  priority(node: number): number {
    return this.tree.cost[node]! + this.board.piles.costs.step * this.tree.depth(node);
  }

  /** The `count` nodes of lowest priority among those that the last search visited. */
  bestVisited(count: number, accepts?: (board: Board) => boolean): number[] {
    const { tree } = this;
    const shortlist = new Shortlist(count);
    for (let visit = this.firstVisit; visit < tree.visits; visit++) {
      const node = tree.visited[visit]!;
      if (accepts) tree.recall(visit);
      if (!accepts || accepts(this.board)) shortlist.offer(node, this.priority(node));
    }
    return shortlist.items();
  }

  /** Hashes the board, and returns the cost of its columns. */
  private survey(): number {
    const { columns, piles } = this.board;
    const { factors, ends } = this;
    let cost = 0;
    let hash = 0;
    let check = 0;
    let outline = 0;
    for (let column = 0; column < COLUMNS; column++) {
      const pile = columns[column]!;
      cost += piles.cost[pile]! + ends[CARD_CODES * column + piles.last[pile]!]!;
      hash = (hash + Math.imul(piles.hash[pile]!, factors[column]!)) | 0;
      check = (check + Math.imul(piles.check[pile]!, factors[column]!)) | 0;
      outline = (outline + piles.outline[pile]!) | 0;
    }
    this.outline = outline;
    this.hash = hash;
    this.check = check;
    return cost;
  }

  private expand(node: number): void {
    const { board, tree, factors, ends } = this;
    const { columns, piles } = board;
    const visit = tree.visit(node);
    const columnsCost = this.survey();
    const empties = board.empties();
    const lineCost = piles.costs.step * (tree.depth(node) + 1);
    const length = this.moveList.list(board, this.breadth);
    const skipsShuffles = this.lastRunSlots > 0;
    this.tried += length + 1;

    for (let index = 0; index < length; index++) {
      const move = this.moveList.moves[index]!;
      const from = fromOf(move);
      const to = toOf(move);
      const source = columns[from]!;
      const target = columns[to]!;
      const left = piles.take(source, countOf(move));
      const built = piles.put(target, piles.last[source]!, countOf(move));

      const { hash, check, cost, last, outline } = piles;
      const newOutline =
        (this.outline + outline[left]! - outline[source]! + outline[built]! - outline[target]!) | 0;
      if (skipsShuffles && this.meet(newOutline, left) & this.meet(newOutline, built)) continue;
      const newHash =
        this.hash +
        Math.imul(hash[left]! - hash[source]!, factors[from]!) +
        Math.imul(hash[built]! - hash[target]!, factors[to]!);
      const newCheck =
        this.check +
        Math.imul(check[left]! - check[source]!, factors[from]!) +
        Math.imul(check[built]! - check[target]!, factors[to]!);
      if (!this.seen.add(newHash | 0, newCheck | 0)) continue;

      const newEmpties = empties + +(left === EMPTY) + +(built === EMPTY) - +(target === EMPTY);
      const newCost =
        columnsCost +
        (cost[left]! - cost[source]! + cost[built]! - cost[target]!) +
        (ends[CARD_CODES * from + last[left]!]! - ends[CARD_CODES * from + last[source]!]!) +
        (ends[CARD_CODES * to + last[built]!]! - ends[CARD_CODES * to + last[target]!]!) +
        this.empties[newEmpties]!;
      const child = tree.add(visit, move, newCost);
      if (newCost < this.lowest) this.lowest = newCost;
      if (newEmpties === COLUMNS) this.cleared = child;
      else if (last[left] === UNSEEN || last[built] === UNSEEN) this.turns.push(child);
      else this.queue.push(child, newCost + lineCost + this.staleness(newOutline, left, built));
    }
  }

  /** Notes a pile's last run in an outline, and returns 1 if it has been there before. */
  private meet(outline: number, pile: number): number {
    const { lastRuns, board } = this;
    const { last, run, outline: column } = board.piles;
    const key = outline + Math.imul(column[pile]!, 31) + 16 * last[pile]! + run[pile]!;
    const slot = scramble(key | 0) & (this.lastRunSlots - 1);
    const hasMet = lastRuns[slot]!;
    lastRuns[slot] = 1;
    return hasMet;
  }

  /** How much longer a move waits in the queue for being like those that came before it. */
  private staleness(outline: number, left: number, built: number): number {
    const { made, costs } = this.board.piles;
    const met = this.metByOutline[outline & this.outlineMask]!++;
    const a = bitLength(made[left]!++);
    const b = bitLength(made[built]!++);
    return (
      costs.staleRarer * Math.min(a, b) +
      costs.staleCommoner * Math.max(a, b) +
      costs.staleOutline * bitLength(met)
    );
  }
}
