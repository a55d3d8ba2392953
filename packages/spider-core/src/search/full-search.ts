import { COLUMNS } from '../rules/table';
import type { Board } from './board';
import type { Deadlock } from './deadlock';
import { countOf, DEAL, fromOf, moveCode, toOf } from './codes';
import { MOST_MOVES, MoveList } from './move-list';
import { grown, scramble } from './numbers';

/** The ten columns and the number of cards dealt. */
const WIDTH = COLUMNS + 1;
const KNOWN = -1;
const FIRST_CAPACITY = 2048;
const SLICE = 2000;
/** Bounds the time and the memory of one check for a deadlock. */
const DEADLOCK_WORK = 500_000;
/** Positions hold pile numbers in 16 bits, and each step can make a few piles. */
const MOST_PILES = 0x10000 - 8 * MOST_MOVES;

/**
 * Looks at every position that can be reached, nearest first, until one meets the goal. Positions
 * are compared in full and no move is left out, so running out of them is a proof. The order of
 * the columns is ignored only once the stock is empty, when it can no longer matter.
 */
export class FullSearch {
  outcome: 'found' | 'impossible' | 'open' = 'open';
  /** Moves tried. */
  tried = 0;
  private count = 0;
  private next = 0;
  /** While the next position is checked for a deadlock: the work at which to give that up. */
  private checkEnd = 0;
  /** How many positions have a slot. It lags behind just after the slots have grown. */
  private indexed = 0;
  /** Each position as it is compared: with the stock empty, its piles are sorted. */
  private keys = new Uint16Array(FIRST_CAPACITY * WIDTH);
  private parent = new Int32Array(FIRST_CAPACITY);
  private step = new Int32Array(FIRST_CAPACITY);
  /** Each holds a position's number plus one. */
  private slots = new Int32Array(2 * FIRST_CAPACITY);
  private readonly moveList = new MoveList();
  private readonly start: Int32Array;
  private readonly startDealt: number;

  /** Starts from the position on the board, which is not itself held against the goal. */
  constructor(
    private readonly board: Board,
    private readonly goal: (board: Board) => boolean,
    /** If given, positions that it proves lost are left out. The goal must then be a win. */
    private readonly deadlock?: Deadlock,
  ) {
    this.start = board.columns.slice();
    this.startDealt = board.dealt;
    this.add(this.slotOfBoard(), 0, 0);
  }

  /** Searches for one slice, and tells whether there is more to do within `limit` positions. */
  advance(limit: number): boolean {
    const pause = this.tried + SLICE;
    while (this.outcome === 'open' && this.count < limit && this.board.piles.count < MOST_PILES) {
      if (this.tried >= pause) return true;
      if (this.next === this.count) this.outcome = 'impossible';
      else if (this.indexed < this.count) this.reindex();
      else if (this.count + MOST_MOVES >= this.parent.length) this.grow();
      else if (this.checkEnd > 0) this.goOnChecking();
      else if (!this.startsCheck()) this.expand(this.next++);
    }
    return false;
  }

  /** The steps to the goal, once it is found. */
  line(): number[] {
    const { board } = this;
    const path: number[] = [];
    for (let at = this.count - 1; at !== 0; at = this.parent[at]!) path.push(at);
    board.columns.set(this.start);
    board.dealt = this.startDealt;
    return path.reverse().map((at) => {
      const step = this.unsorted(this.step[at]!, this.parent[at]!);
      board.play(step);
      return step;
    });
  }

  /** A step from a stored position, whose columns may be sorted, as a step on the board. */
  private unsorted(step: number, position: number): number {
    const { columns } = this.board;
    if (this.board.dealsLeft() > 0) return step;
    const from = columns.indexOf(this.keys[position * WIDTH + fromOf(step)]!);
    const target = this.keys[position * WIDTH + toOf(step)]!;
    const to = columns.findIndex((pile, column) => pile === target && column !== from);
    return moveCode(from, to, countOf(step));
  }

  private goTo(position: number): void {
    const { board, keys } = this;
    for (let column = 0; column < COLUMNS; column++) {
      board.columns[column] = keys[position * WIDTH + column]!;
    }
    board.dealt = keys[position * WIDTH + COLUMNS]!;
  }

  private expand(position: number): void {
    const { board, moveList } = this;
    this.goTo(position);
    const moves = moveList.list(board, board.dealsLeft() > 0 ? 'all' : 'distinct');
    const steps = board.canDeal() ? moves + 1 : moves;
    this.tried += steps + 1;
    for (let index = 0; index < steps && this.outcome === 'open'; index++) {
      const step = index < moves ? moveList.moves[index]! : DEAL;
      this.goTo(position);
      board.play(step);
      const slot = this.slotOfBoard();
      if (slot === KNOWN) continue;
      this.add(slot, position, step);
      if (this.goal(board)) this.outcome = 'found';
    }
  }

  private outlineOf(position: number): number {
    this.goTo(position);
    return this.board.total(this.board.piles.outline);
  }

  private startsCheck(): boolean {
    const { board, deadlock, next } = this;
    if (!deadlock) return false;
    // A mere shuffle seldom changes the verdict, so it is not asked again.
    const isShuffle = this.outlineOf(this.parent[next]!) === this.outlineOf(next) && next > 0;
    if (isShuffle || board.dealsLeft() > 0) return false;
    deadlock.start(board);
    this.checkEnd = this.tried + DEADLOCK_WORK;
    return true;
  }

  private goOnChecking(): void {
    const deadlock = this.deadlock!;
    const before = deadlock.tried;
    const verdict = deadlock.advance(SLICE);
    this.tried += deadlock.tried - before;
    if (verdict === 'unfinished' && this.tried < this.checkEnd) return;
    this.checkEnd = 0;
    if (verdict !== 'lost') this.expand(this.next);
    this.next++;
  }

  /** Writes the board's position after the last one, and returns its slot. */
  private slotOfBoard(): number {
    const { board, keys, count } = this;
    const start = count * WIDTH;
    const sorts = board.dealsLeft() === 0;
    for (let column = 0; column < COLUMNS; column++) {
      const pile = board.columns[column]!;
      let at = start + column;
      for (; sorts && at > start && keys[at - 1]! > pile; at--) keys[at] = keys[at - 1]!;
      keys[at] = pile;
    }
    keys[start + COLUMNS] = board.dealt;
    return this.slotOf(count);
  }

  /** Keeps the position that was just written. */
  private add(slot: number, parent: number, step: number): void {
    this.parent[this.count] = parent;
    this.step[this.count] = step;
    this.slots[slot] = this.indexed = ++this.count;
  }

  /** The free slot for a position, or KNOWN if an equal one has a slot. */
  private slotOf(position: number): number {
    const { keys, slots } = this;
    const start = position * WIDTH;
    const mask = slots.length - 1;
    let hash = 0;
    for (let at = 0; at < WIDTH; at++) hash = (Math.imul(hash, 0x9e3779b1) + keys[start + at]!) | 0;
    let slot = scramble(hash) & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const other = (slots[slot]! - 1) * WIDTH;
      let same = 0;
      while (same < WIDTH && keys[other + same] === keys[start + same]) same++;
      if (same === WIDTH) return KNOWN;
    }
    return slot;
  }

  private grow(): void {
    const capacity = 2 * this.parent.length;
    const keys = new Uint16Array(capacity * WIDTH);
    keys.set(this.keys);
    this.keys = keys;
    this.parent = grown(this.parent, capacity);
    this.step = grown(this.step, capacity);
    this.slots = new Int32Array(2 * capacity);
    this.indexed = 0;
  }

  private reindex(): void {
    this.slots[this.slotOf(this.indexed)] = ++this.indexed;
    this.tried++;
  }
}
