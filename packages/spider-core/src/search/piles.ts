import { KING } from '../rules/card';
import { rankOf } from './codes';
import { FULL_BREAK, MAX_BREAKS, type Costs } from './costs';
import { grown, scramble } from './numbers';

export const EMPTY = 0;
const FIRST_CAPACITY = 1024;

/**
 * Every column that a search has met, each stored once and known by its number. A pile is one
 * same-suit run, or one face-down card, on a smaller pile. So a move is two look-ups, and a
 * column is scored and hashed only the first time that it appears.
 */
export class Piles {
  count = 1;
  /** The pile under the last run. */
  under = new Int32Array(FIRST_CAPACITY);
  /** The last card; 0 for the empty pile. */
  last = new Int32Array(FIRST_CAPACITY);
  /** The length of the last run; 0 for a face-down card. */
  run = new Int32Array(FIRST_CAPACITY);
  down = new Int32Array(FIRST_CAPACITY);
  size = new Int32Array(FIRST_CAPACITY);
  cost = new Int32Array(FIRST_CAPACITY);
  /** Two independent hashes of the cards. */
  hash = new Int32Array(FIRST_CAPACITY);
  check = new Int32Array(FIRST_CAPACITY);
  /**
   * A hash that leaves out the last ladder (cards that descend by one, in any suits), but for its
   * first rank. Passing a tail from one ladder to another does not change it.
   */
  outline = new Int32Array(FIRST_CAPACITY);
  /** How many of the current search's moves have made the pile. */
  made = new Int32Array(FIRST_CAPACITY);
  /** What the pile becomes when nothing lies on it: a card turns over, a finished run leaves. */
  private settled = new Int32Array(FIRST_CAPACITY);
  /** The part of the cost that stays when the pile is covered. */
  private lasting = new Int32Array(FIRST_CAPACITY);
  private breaks = new Int32Array(FIRST_CAPACITY);
  /** Pairs of a key and a pile, by open addressing. */
  private slots = new Int32Array(4 * FIRST_CAPACITY);

  constructor(public costs: Costs) {}

  /** Forgets every pile, and scores the next ones by `costs`. */
  clear(costs: Costs): void {
    this.costs = costs;
    this.count = 1;
    this.slots.fill(0);
  }

  /** The pile without its last `count` cards, which are all in its last run. */
  take(pile: number, count: number): number {
    const left = this.run[pile]! - count;
    const under = this.under[pile]!;
    return left === 0 ? this.settled[under]! : this.find(under, this.last[pile]! + count, left);
  }

  /** The pile with a run of `count` cards that ends in `last` put on it. */
  put(pile: number, last: number, count: number): number {
    const covered = this.cover(pile, last, count);
    return this.settled[covered]!;
  }

  /** As `put`, but a finished run stays. */
  cover(pile: number, last: number, count: number): number {
    const run = this.run[pile]!;
    const joins = this.last[pile] === last + count && run > 0;
    return this.find(joins ? this.under[pile]! : pile, last, joins ? run + count : count);
  }

  coverFaceDown(pile: number, card: number): number {
    return this.find(pile, card, 0);
  }

  private find(under: number, last: number, run: number): number {
    const key = (under << 10) | (last << 4) | run;
    const slot = this.slotOf(key);
    return this.slots[slot + 1]! || this.add(key);
  }

  private slotOf(key: number): number {
    const { slots } = this;
    const mask = slots.length - 2;
    let slot = (Math.imul(key, 0x9e3779b1) >>> 9) & mask;
    while (slots[slot] !== key && slots[slot] !== 0) slot = (slot + 2) & mask;
    return slot;
  }

  private add(key: number): number {
    if (this.count === this.under.length) this.grow();
    const pile = this.count++;
    const slot = this.slotOf(key);
    this.slots[slot] = key;
    this.slots[slot + 1] = pile;

    const under = (this.under[pile] = key >> 10);
    const last = (this.last[pile] = (key >> 4) & 63);
    const run = (this.run[pile] = key & 15);
    this.down[pile] = this.down[under]! + (run === 0 ? 1 : 0);
    this.size[pile] = this.size[under]! + (run || 1);
    this.hash[pile] = scramble((this.hash[under]! + (key & 1023)) | 0);
    this.check[pile] = scramble(this.check[under]! ^ Math.imul(key & 1023, 0x2c1b3c6d));
    const parentRank = rankOf(last) + (run || 1);
    const inOrder = this.run[under]! > 0 && rankOf(this.last[under]!) === parentRank;
    this.outline[pile] = inOrder ? this.outline[under]! : scramble(this.hash[under]! + parentRank);
    this.made[pile] = 0;
    this.score(pile);

    const settled = run === 0 ? this.find(under, last, 1) : pile;
    this.settled[pile] = run === KING ? this.settled[under]! : settled;
    return pile;
  }

  private score(pile: number): void {
    const { costs } = this;
    const under = this.under[pile]!;
    const run = this.run[pile]!;
    const down = this.down[pile]!;
    const lower = rankOf(this.last[under]!);
    const lastRank = rankOf(this.last[pile]!);
    const upper = lastRank + (run || 1) - 1;
    const onFaceUp = this.run[under]! > 0;

    const joints = onFaceUp || under === EMPTY ? costs.joint : costs.hiddenJoint;
    const lasting = this.lasting[under]! + joints[16 * lower + upper]! + costs.run[run]!;
    const added = lower === upper + 1 ? 1 : FULL_BREAK;
    const breaks = onFaceUp ? Math.min(MAX_BREAKS, this.breaks[under]! + added) : 0;
    this.lasting[pile] = lasting;
    this.breaks[pile] = breaks;
    this.cost[pile] =
      lasting +
      costs.down[down]! +
      (down > 0 ? costs.breaksOverDown : costs.breaks)[breaks]! +
      (lastRank === 1 ? costs.endAce : 0);
  }

  private grow(): void {
    const capacity = 2 * this.count;
    this.under = grown(this.under, capacity);
    this.last = grown(this.last, capacity);
    this.run = grown(this.run, capacity);
    this.down = grown(this.down, capacity);
    this.size = grown(this.size, capacity);
    this.cost = grown(this.cost, capacity);
    this.hash = grown(this.hash, capacity);
    this.check = grown(this.check, capacity);
    this.outline = grown(this.outline, capacity);
    this.made = grown(this.made, capacity);
    this.settled = grown(this.settled, capacity);
    this.lasting = grown(this.lasting, capacity);
    this.breaks = grown(this.breaks, capacity);

    const old = this.slots;
    this.slots = new Int32Array(4 * capacity);
    for (let from = 0; from < old.length; from += 2) {
      const slot = this.slotOf(old[from]!);
      this.slots[slot] = old[from]!;
      this.slots[slot + 1] = old[from + 1]!;
    }
  }
}
