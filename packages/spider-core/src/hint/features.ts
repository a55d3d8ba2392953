import { KING } from '../rules/card';
import { COLUMNS } from '../rules/table';
import type { Board } from '../search/board';
import { CARD_CODES, rankOf, UNSEEN } from '../search/codes';
import { countBits, lowestBit } from '../search/numbers';
import { EMPTY } from '../search/piles';
import { Cascade, Ladders } from './cascade';
import { BURIED, RankIndex, IN_LAST_LADDER, LAST_RUN } from './rank-index';
import type { VisibleState } from './visible-state';
import * as F from './feature-map';

const PACK = 104;
const ALL_RANKS = (2 << KING) - 2;

/** Describes the position at the end of a plan as a list of the network's inputs that are on. */
export class Features {
  /** An input that is listed twice counts twice. The level and the stage come last. */
  readonly active = new Int32Array(F.MOST_ACTIVE);
  length = 0;
  private level = 0;
  private unseenTotal = 0;
  private readonly unseenCards = new Int32Array(CARD_CODES);
  private readonly unseenRanks = new Int32Array(17);
  private readonly rankIndex = new RankIndex();
  private readonly ladders = new Ladders();
  private readonly cascade = new Cascade(this.ladders);
  private readonly nextCascade = new Cascade(this.ladders);
  /** A bit for each rank on which a last run would be better off. */
  private wanted = 0;

  /** Takes in what all positions that come from this state share. */
  prepare({ suits, unseen }: VisibleState): void {
    this.level = suits >> 1;
    this.unseenCards.set(unseen);
    this.unseenRanks.fill(0);
    this.unseenTotal = 0;
    for (let card = 0; card < CARD_CODES; card++) {
      this.unseenRanks[rankOf(card)]! += unseen[card]!;
      this.unseenTotal += unseen[card]!;
    }
  }

  describe(board: Board): void {
    const { columns, piles } = board;
    const empties = board.empties();
    this.length = this.wanted = 0;
    this.rankIndex.take(board);
    let turning = 0;
    let endsSoFar = 0;
    for (let column = 0; column < COLUMNS; column++) {
      const pile = columns[column]!;
      const down = piles.down[pile]!;
      const rank = rankOf(piles.last[pile]!);
      if (rank === UNSEEN) {
        turning = 1;
        this.add(F.TURNING + down);
      } else if (pile !== EMPTY) {
        this.add(F.LAST_RANK + KING * ((endsSoFar >> rank) & 1) + rank - 1);
        endsSoFar |= 1 << rank;
        this.describeColumn(board, pile);
        const { usedUp, needed } = this.rankIndex.dig(board, pile);
        const lacking = Math.max(0, Math.min(2, needed - empties));
        this.add(F.DIG + 12 * Math.min(2, (down + 1) >> 1) + 3 * Math.min(usedUp, 3) + lacking);
      }
    }
    this.describeRanks();
    this.describeSuits();
    this.describeNextCard(this.describeCascade(board));

    const dealsLeft = board.dealsLeft();
    this.add(F.EMPTIES + Math.min(empties, 4));
    this.add(F.FACE_DOWN + Math.min(14, (board.faceDown() / 3) | 0));
    this.add(F.FINISHED + Math.min(7, ((PACK - board.cards() - COLUMNS * dealsLeft) / KING) | 0));
    this.add(F.LEVEL + 6 * this.level + dealsLeft);
    this.add(F.STAGE + 2 * dealsLeft + turning);
  }

  private add(feature: number): void {
    this.active[this.length++] = feature;
  }

  /** What share of the unseen cards a count is, in whole parts. All of them fall just short. */
  private shareOfUnseen(count: number, parts: number): number {
    return ((parts * count) / (this.unseenTotal + 1)) | 0;
  }

  private describeColumn({ piles }: Board, top: number): void {
    const { under, last, run } = piles;
    let runs = 0;
    let breaks = 0;
    let kingBlocks = false;
    for (let pile = top; run[pile]! > 0; pile = under[pile]!, runs++) {
      const length = run[pile]!;
      const head = rankOf(last[pile]!) + length - 1;
      const base = under[pile]!;
      const drop = rankOf(last[base]!) - head;
      let liesOn = drop === 1 ? F.ON_OTHER_SUIT : drop > 1 ? F.ON_HIGHER : F.ON_LOWER;
      if (run[base] === 0) liesOn = base === EMPTY ? F.ON_TABLE : F.ON_FACE_DOWN;
      const depth = pile === top ? LAST_RUN : breaks === 0 ? IN_LAST_LADDER : BURIED;
      const parentDepth = this.rankIndex.depthOfEnd(last[pile]! + length);

      this.add(F.LIES_ON + KING * liesOn + head - 1);
      // Single cards are the commonest runs, and the other inputs already count them.
      if (length > 1) this.add(F.RUN_LENGTH + (pile === top ? 12 : 0) + Math.min(length, 12) - 1);
      if (length > 1 && head === KING) this.add(F.KING_RUN + length - 2);
      if (parentDepth >= 0) this.add(F.JOINABLE + 3 * depth + parentDepth);
      if (head === KING && base !== EMPTY) kingBlocks = true;
      if (pile === top) this.describeLastRun(head, liesOn, parentDepth === LAST_RUN);
      if (liesOn === F.ON_OTHER_SUIT) continue;
      if (breaks === 0) this.describeLadder(head, rankOf(last[top]!), liesOn, runs);
      if (run[base] === 0) continue;
      breaks++;
      this.add(F.BREAK_STEP + 4 + Math.max(-4, Math.min(4, drop)));
    }
    const down = piles.down[top]!;
    this.add(F.DOWN_BY_BREAKS + 6 * down + Math.min(breaks, 5));
    this.add(F.RUNS + (down > 0 ? 10 : 0) + Math.min(runs, 10) - 1);
    if (kingBlocks) this.add(F.KING_BLOCKS + down);
  }

  private describeLastRun(head: number, liesOn: number, fitsInSuit: boolean): void {
    if (fitsInSuit) this.add(F.MOVABLE + liesOn);
    else if (this.rankIndex.ending & (2 << head)) this.add(F.MOVABLE + 5 + liesOn);
    else if (liesOn !== F.ON_OTHER_SUIT) this.wanted |= 2 << head;
  }

  private describeLadder(head: number, tail: number, liesOn: number, seams: number): void {
    this.add(F.LADDER + (head === KING ? KING : 0) + head - tail);
    if (seams > 0) this.add(F.SEAMS + 4 * Math.min(2, liesOn) + Math.min(seams, 4) - 1);
    if (head === KING) return;
    const { ending, near } = this.rankIndex;
    const distance = ending & (2 << head) ? 0 : near & (2 << head) ? 1 : 2;
    const unseen = Math.min(3, 32 - Math.clz32(this.unseenRanks[head + 1]!));
    this.add(F.PARENT + 12 * Math.min(2, liesOn) + 4 * distance + unseen);
  }

  private describeRanks(): void {
    const { unseenRanks } = this;
    const { ending, near } = this.rankIndex;
    let fits = 0;
    let wanted = 0;
    for (let rank = 1; rank <= KING; rank++) {
      if (ending & (2 << rank)) fits += unseenRanks[rank]!;
      if (this.wanted & (1 << rank)) wanted += unseenRanks[rank]!;
      const surplus = unseenRanks[rank + 1]! - unseenRanks[rank]!;
      if (rank < KING && surplus > 0) this.add(F.SURPLUS + Math.min(surplus, 4) - 1);
    }
    this.add(F.FITS + this.shareOfUnseen(fits, 8));
    this.add(F.WANTED + this.shareOfUnseen(wanted, 8));
    this.add(F.UNSEEN_KINGS + Math.min(6, unseenRanks[KING]!));
    this.add(F.UNSEEN_ACES + Math.min(6, unseenRanks[1]!));
    this.add(F.OPEN_RANKS + countBits(ending));
    this.add(F.NEAR_RANKS + Math.min(5, countBits(near & ~ending)));
  }

  private describeSuits(): void {
    let fits = 0;
    for (let suit = 0; suit < 4; suit++) {
      const faceUp = countBits(this.rankIndex.ranksWithin(suit, BURIED));
      const atHand = countBits(this.rankIndex.ranksWithin(suit, IN_LAST_LADDER));
      if (faceUp >= 9) this.add(F.SUIT_RANKS + faceUp - 9);
      if (atHand >= 8) this.add(F.SUIT_AT_HAND + atHand - 8);
      const links = countBits(this.rankIndex.links[suit]!);
      if (links >= 4) this.add(F.SUIT_LINKS + (faceUp === KING ? 9 : 0) + links - 4);
      for (let ends = this.rankIndex.runEnds[suit]!; ends !== 0; ends &= ends - 1) {
        fits += this.unseenCards[16 * suit + lowestBit(ends) - 1]!;
      }
    }
    this.add(F.FITS_IN_SUIT + Math.min(7, this.shareOfUnseen(fits, 16)));
  }

  /** Returns a bit for each rank that might set the cascade going again. */
  private describeCascade(board: Board): number {
    const { cascade, ladders } = this;
    ladders.take(board);
    cascade.start(board);
    this.add(F.CASCADE_MOVES + Math.min(6, cascade.moves));
    this.add(F.CASCADE_TURNED + Math.min(5, cascade.turned()));
    this.add(F.CASCADE_EMPTIES + Math.min(4, cascade.empties()));
    this.add(F.CASCADE_RANKS + countBits(cascade.open & ALL_RANKS));

    let lacking = 0;
    for (let column = 0; column < COLUMNS; column++) {
      const ladder = cascade.last[column]!;
      const left = ladders.left(column, ladder);
      if (left === 0) continue;
      const parent = ladders.parent[ladder]!;
      const hasParent = (cascade.open >> parent) & 1;
      lacking |= hasParent ? ladders.seams[ladder]! : 1 << parent;
      const unseen = Math.min(2, (this.unseenRanks[parent]! + 1) >> 1);
      const cause = parent > KING ? 0 : hasParent ? 1 : 2 + unseen;
      const down = Math.min(2, (board.piles.down[board.columns[column]!]! + 1) >> 1);
      this.add(F.STOPS + 15 * down + 5 * (Math.min(left, 3) - 1) + cause);
    }
    return lacking & ~cascade.open;
  }

  private describeNextCard(lacking: number): void {
    const { cascade, nextCascade } = this;
    let fits = 0;
    let empties = 0;
    let turns = 0;
    let moves = 0;
    for (let rank = 1; rank <= KING; rank++) {
      const unseen = this.unseenRanks[rank]!;
      if (cascade.open & (2 << rank)) fits += unseen;
      if (unseen === 0 || !(lacking & (1 << rank))) continue;
      nextCascade.startWith(rank, cascade);
      if (nextCascade.empties() > cascade.empties()) empties += unseen;
      if (nextCascade.turned() > cascade.turned()) turns += unseen;
      moves += unseen * nextCascade.moves;
    }
    this.add(F.CASCADE_FITS + this.shareOfUnseen(fits, 8));
    this.add(F.THEN_EMPTIES + Math.min(6, this.shareOfUnseen(empties, 12)));
    this.add(F.THEN_TURNS + Math.min(7, this.shareOfUnseen(turns, 12)));
    this.add(F.THEN_MOVES + Math.min(7, this.shareOfUnseen(moves, 4)));
  }
}
