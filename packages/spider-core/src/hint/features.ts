import { KING } from '../rules/card';
import { COLUMNS } from '../rules/table';
import type { Board } from '../search/board';
import { CARD_CODES, rankOf, UNSEEN } from '../search/codes';
import { EMPTY } from '../search/piles';
import * as F from './feature-map';
import type { Sight } from './sight';

const PACK = 104;
const MOST_ACTIVE = 512;
const { min } = Math;

/** Describes the position at the end of a plan as a list of the network's inputs that are on. */
export class Features {
  /** An input that is listed twice counts twice. The stage comes last. */
  readonly active = new Int32Array(MOST_ACTIVE);
  length = 0;
  private level = 0;
  private unseenTotal = 0;
  private readonly unseenRanks = new Int32Array(16);
  /** By suit, a bit for each rank: at the end of a column, and face up anywhere. */
  private readonly endRanks = new Int32Array(4);
  private readonly faceUpRanks = new Int32Array(4);
  /** A bit for each rank that ends one column, and two or more. */
  private ending = 0;
  private endingTwice = 0;
  /** A bit for each rank on which a last run would be better off. */
  private wanted = 0;

  /** Takes in what all positions that come from this sight share. */
  prepare({ suits, unseen }: Sight): void {
    this.level = suits >> 1;
    this.unseenRanks.fill(0);
    this.unseenTotal = 0;
    for (let card = 0; card < CARD_CODES; card++) {
      this.unseenRanks[rankOf(card)]! += unseen[card]!;
      this.unseenTotal += unseen[card]!;
    }
  }

  describe(board: Board): void {
    const { columns, piles } = board;
    this.length = this.ending = this.endingTwice = this.wanted = 0;
    for (let suit = 0; suit < 4; suit++) this.endRanks[suit] = this.faceUpRanks[suit] = 0;
    let turning = 0;
    for (let column = 0; column < COLUMNS; column++) {
      const pile = columns[column]!;
      if (piles.last[pile] === UNSEEN) {
        turning = 1;
        this.add(F.TURNING + piles.down[pile]!);
      } else if (pile !== EMPTY) this.describeEnd(piles.last[pile]!);
    }
    const empties = board.empties();
    for (let column = 0; column < COLUMNS; column++) {
      const pile = columns[column]!;
      if (pile === EMPTY || piles.last[pile] === UNSEEN) continue;
      this.describeColumn(board, pile);
      this.describeDig(board, pile, empties);
    }
    this.describeRanks();

    const dealsLeft = board.dealsLeft();
    this.add(F.EMPTIES + min(empties, 4));
    this.add(F.FACE_DOWN + min(14, (board.faceDown() / 3) | 0));
    this.add(F.FINISHED + min(7, ((PACK - board.cards() - COLUMNS * dealsLeft) / KING) | 0));
    this.add(F.LEVEL + 6 * this.level + dealsLeft);
    this.add(F.STAGE + 2 * dealsLeft + turning);
  }

  private add(feature: number): void {
    this.active[this.length++] = feature;
  }

  private describeEnd(card: number): void {
    const bit = 1 << rankOf(card);
    this.add(F.LAST_RANK + (this.ending & bit ? KING : 0) + rankOf(card) - 1);
    this.endingTwice |= this.ending & bit;
    this.ending |= bit;
    this.endRanks[card >> 4]! |= bit;
  }

  private describeColumn({ piles }: Board, top: number): void {
    const { under, last, run } = piles;
    let runs = 0;
    let breaks = 0;
    let kingBlocks = false;
    for (let pile = top; run[pile]! > 0; pile = under[pile]!, runs++) {
      const suit = last[pile]! >> 4;
      const head = rankOf(last[pile]!) + run[pile]! - 1;
      const base = under[pile]!;
      const drop = rankOf(last[base]!) - head;
      let liesOn = drop === 1 ? F.ON_OTHER_SUIT : drop > 1 ? F.ON_HIGHER : F.ON_LOWER;
      if (run[base] === 0) liesOn = base === EMPTY ? F.ON_TABLE : F.ON_FACE_DOWN;
      else if (drop !== 1) {
        breaks++;
        this.add(F.BREAK_STEP + 4 + Math.max(-4, min(4, drop)));
      }
      this.add(F.LIES_ON + KING * liesOn + head - 1);
      // Single cards are the commonest runs, and the other inputs already count them.
      if (run[pile]! > 1)
        this.add(F.RUN_LENGTH + (pile === top ? 12 : 0) + min(run[pile]!, 12) - 1);
      this.faceUpRanks[suit]! |= ((1 << run[pile]!) - 1) << rankOf(last[pile]!);
      if (head === KING && base !== EMPTY) kingBlocks = true;

      if (pile !== top) continue;
      const parent = 2 << head;
      if (this.endRanks[suit]! & parent) this.add(F.MOVABLE + liesOn);
      else if (this.ending & parent) this.add(F.MOVABLE + 5 + liesOn);
      else if (liesOn !== F.ON_OTHER_SUIT) this.wanted |= parent;
    }
    const down = piles.down[top]!;
    this.add(F.DOWN_BY_BREAKS + 6 * down + min(breaks, 5));
    this.add(F.RUNS + (down > 0 ? 10 : 0) + min(runs, 10) - 1);
    if (kingBlocks) this.add(F.KING_BLOCKS + down);
  }

  /** Estimates how many empty columns it takes to move all of a column's face-up cards away. */
  private describeDig({ piles }: Board, top: number, empties: number): void {
    const { under, last, run } = piles;
    const own = 1 << rankOf(last[top]!);
    let twice = this.endingTwice & ~own;
    let open = (this.ending & ~own) | (this.endingTwice & own);
    let usedUp = 0;
    let needed = 0;
    let parked = 0;
    let tail = own;
    for (let pile = top; run[pile]! > 0; pile = under[pile]!) {
      const parentRank = rankOf(last[pile]!) + run[pile]!;
      const parent = 1 << parentRank;
      const below = rankOf(last[under[pile]!]!);
      if (below === parentRank) {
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
      tail = 1 << below;
      parked = 0;
    }
    const depth = min(2, (piles.down[top]! + 1) >> 1);
    this.add(F.DIG + 12 * depth + 3 * min(usedUp, 3) + Math.max(0, min(2, needed - empties)));
  }

  private describeRanks(): void {
    const { unseenRanks } = this;
    let fits = 0;
    let wanted = 0;
    for (let rank = 1; rank <= KING; rank++) {
      if (this.ending & (2 << rank)) fits += unseenRanks[rank]!;
      if (this.wanted & (1 << rank)) wanted += unseenRanks[rank]!;
      const surplus = unseenRanks[rank + 1]! - unseenRanks[rank]!;
      if (rank < KING && surplus > 0) this.add(F.SURPLUS + min(surplus, 4) - 1);
    }
    this.add(F.FITS + (((8 * fits) / (this.unseenTotal + 1)) | 0));
    this.add(F.WANTED + (((8 * wanted) / (this.unseenTotal + 1)) | 0));
    for (let suit = 0; suit < 4; suit++) {
      let ranks = 0;
      for (let bits = this.faceUpRanks[suit]!; bits !== 0; bits &= bits - 1) ranks++;
      if (ranks >= 9) this.add(F.SUIT_RANKS + ranks - 9);
    }
  }
}
