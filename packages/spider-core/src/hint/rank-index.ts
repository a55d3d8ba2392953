import { COLUMNS } from '../rules/table';
import type { Board } from '../search/board';
import { rankOf, UNSEEN } from '../search/codes';
import { EMPTY } from '../search/piles';

/** How deep a run lies. A ladder is cards that descend by one, in any suits. */
export const LAST_RUN = 0;
export const IN_LAST_LADDER = 1;
export const BURIED = 2;
const SUITS = 4;

/** Which cards lie where on the table. Each set of ranks has a bit for each rank. */
export class RankIndex {
  /** The ranks that end a column, and those that end two or more. */
  ending = 0;
  endingTwice = 0;
  /** The ranks that would end a column after one move. */
  near = 0;
  /** By `4 * depth + suit`: the ranks in which runs end, and all the ranks of those runs. */
  readonly runEnds = new Int32Array(3 * SUITS);
  readonly ranks = new Int32Array(3 * SUITS);
  /** By suit: the ranks that somewhere lie on the next card of that suit. */
  readonly links = new Int32Array(SUITS);

  take({ columns, piles }: Board): void {
    const { under, last, run } = piles;
    const { runEnds, ranks, links } = this;
    this.ending = this.endingTwice = this.near = 0;
    for (let at = 0; at < 3 * SUITS; at++) runEnds[at] = ranks[at] = 0;
    for (let suit = 0; suit < SUITS; suit++) links[suit] = 0;

    for (let column = 0; column < COLUMNS; column++) {
      let pile = columns[column]!;
      if (pile === EMPTY || last[pile] === UNSEEN) continue;
      this.endingTwice |= this.ending & (1 << rankOf(last[pile]!));
      this.ending |= 1 << rankOf(last[pile]!);
      for (let depth = LAST_RUN; run[pile]! > 0; pile = under[pile]!) {
        const card = last[pile]!;
        runEnds[SUITS * depth + (card >> 4)]! |= 1 << rankOf(card);
        ranks[SUITS * depth + (card >> 4)]! |= ((1 << run[pile]!) - 1) << rankOf(card);
        links[card >> 4]! |= ((1 << (run[pile]! - 1)) - 1) << rankOf(card);
        const inOrder = rankOf(last[under[pile]!]!) === rankOf(card) + run[pile]!;
        depth = inOrder && depth !== BURIED ? IN_LAST_LADDER : BURIED;
      }
    }

    const hasEmpty = columns.includes(EMPTY);
    for (let column = 0; column < COLUMNS; column++) {
      const pile = columns[column]!;
      const base = under[pile]!;
      const canMove = hasEmpty || this.ending & (1 << (rankOf(last[pile]!) + run[pile]!));
      if (canMove && run[base]! > 0) this.near |= 1 << rankOf(last[base]!);
    }
  }

  /** The least depth at which a run ends in this card, or -1. */
  depthOfEnd(card: number): number {
    for (let depth = LAST_RUN; depth <= BURIED; depth++) {
      if (this.runEnds[SUITS * depth + (card >> 4)]! & (1 << rankOf(card))) return depth;
    }
    return -1;
  }

  /** The ranks of a suit that lie no deeper than `depth`. */
  ranksWithin(suit: number, depth: number): number {
    let ranks = 0;
    for (; depth >= LAST_RUN; depth--) ranks |= this.ranks[SUITS * depth + suit]!;
    return ranks;
  }

  /** Estimates the empty columns that it takes to clear a column's face-up cards away. */
  dig({ piles }: Board, top: number): { usedUp: number; needed: number } {
    const { under, last, run } = piles;
    let tail = 1 << rankOf(last[top]!);
    let twice = this.endingTwice & ~tail;
    let open = (this.ending & ~tail) | (this.endingTwice & tail);
    let usedUp = 0;
    let needed = 0;
    let parked = 0;
    for (let pile = top; run[pile]! > 0; pile = under[pile]!) {
      const parent = 1 << (rankOf(last[pile]!) + run[pile]!);
      const below = 1 << rankOf(last[under[pile]!]!);
      if (below === parent) {
        if (!(open & parent)) parked++;
        continue;
      }
      if (!(open & parent)) usedUp++;
      else if (twice & parent) twice &= ~parent;
      else open &= ~parent;
      // Each further empty column doubles the runs that can be parked.
      needed = Math.max(needed, usedUp + 32 - Math.clz32(parked));
      twice |= open & tail;
      open |= tail;
      tail = below;
      parked = 0;
    }
    return { usedUp, needed };
  }
}
