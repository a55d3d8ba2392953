import { KING } from '../rules/card';
import { COLUMNS } from '../rules/table';
import type { Board } from './board';
import { rankOf } from './codes';
import { bitLength, grown, lowestBit } from './numbers';
import { EMPTY } from './piles';

// A set of cards of one rank is a number with a byte for each suit and a bit for each copy.
// A card is `32 * rank + bit`. Rank 0 stands for the table.
const RANKS = KING + 2;
const CARDS = 32 * RANKS;
const TABLE = 0;

// A state has four parts, each with a number for each rank.
/** The cards that may have left their first place. */
const MOVED = 0;
/** The cards that may have lost what first lay on them, or that had nothing on them. */
const OPEN = RANKS;
/** The cards that have been put in an empty column, and lie there now. */
const PARKED = 2 * RANKS;
/** How many columns end in that rank. For the table, how many are empty. */
const ENDS = 3 * RANKS;
/** After them: the parked cards again, as a list, and whether the state is yet to be looked at. */
const PARKED_LIST = 4 * RANKS;
const IS_WAITING = PARKED_LIST + 1;
const WIDTH = IS_WAITING + 1;

/** With more columns cleared than this, the game is too open to be worth the try. */
const MOST_CLEARED = 3;
/** The work of setting up and of each state, as a number of moves tried by another search. */
const SETUP_WORK = 15;
const STATE_WORK = 3;
const MOVE_WORK = 1;

/** The states in which the same cards have left their breaks. */
interface Dig {
  /** How many breaks each column has lost, as the digits of one number. */
  digits: number;
  /** By their list of parked cards. */
  states: Map<number, number>;
}

// A list of up to three cards is one number, with nine bits for each and the highest card last.

function listWith(list: number, card: number): number {
  const last = list & 511;
  return card > last ? (list << 9) | card : (listWith(list >> 9, card) << 9) | last;
}

function listWithout(list: number, card: number): number {
  const last = list & 511;
  return card === last ? list >> 9 : (listWithout(list >> 9, card) << 9) | last;
}

/** Every card of each suit that is in the set. */
function wholeSuits(cards: number): number {
  let suits = 0;
  for (let suit = 0xff; suit !== 0; suit <<= 8) if (cards & suit) suits |= suit;
  return suits;
}

/**
 * Proves quickly that a position with no stock can never finish a run.
 *
 * Most positions of a lost game differ only in which of two equal ranks a card lies on. So this
 * plays an easier game that does not keep track: a card that has moved may lie on any open card of
 * the next rank, whichever suits it best. Every real line of play is also a line of the easier
 * game, so if that cannot finish a run, nor can the real one.
 */
export class Deadlock {
  /** The work done in this object's life. */
  tried = 0;
  /** By card: what it first lay on, and what it adds to a dig's digits when it leaves a break. */
  private readonly under = new Int32Array(CARDS);
  private readonly digValue = new Float64Array(CARDS);
  /** By rank: the cards that first lay face up on the next rank, and on that rank in their suit. */
  private readonly inOrder = new Int32Array(RANKS);
  private readonly inRun = new Int32Array(RANKS);
  /** By rank: the cards that may be picked up in the state being looked at. */
  private readonly liftable = new Int32Array(RANKS);

  /** A state is known by where it starts in here. */
  private states = new Int32Array(64 * WIDTH);
  /** The dig of each state, and each dig by its digits. */
  private digs: Dig[] = [];
  private readonly known = new Map<number, Dig>();
  private waiting: number[] = [];

  /** Whether the board's position is surely lost. False says nothing. The stock must be empty. */
  isCertain(board: Board, mostWork: number): boolean {
    const lastTry = this.tried + mostWork;
    this.tried += SETUP_WORK;
    this.start(board);
    for (let state; (state = this.waiting.pop()) !== undefined;) {
      if (this.tried > lastTry || this.mayFinishRun(state) || !this.expand(state)) return false;
    }
    return true;
  }

  private start({ columns, piles }: Board): void {
    const { states, inOrder, inRun } = this;
    const numbered = new Int32Array(RANKS);
    states.fill(0, 0, WIDTH);
    inOrder.fill(0);
    inRun.fill(0);
    let digit = 1;
    for (let column = 0; column < COLUMNS; column++) {
      let above = TABLE;
      let breaks = 0;
      for (let pile = columns[column]!; pile !== EMPTY; pile = piles.under[pile]!) {
        const length = piles.run[pile]!;
        for (let up = 0; up < (length || 1); up++) {
          const face = piles.last[pile]! + up;
          const rank = rankOf(face);
          const bit = lowestBit(~numbered[rank]! & (0xff << (8 * (face >> 4))));
          const card = 32 * rank + bit;
          numbered[rank]! |= 1 << bit;
          this.under[card] = TABLE;
          this.digValue[card] = digit;
          if (above === TABLE) {
            states[OPEN + rank]! |= 1 << bit;
            states[ENDS + rank]!++;
          } else {
            this.under[above] = card;
            if (length > 0 && above >> 5 === rank - 1) inOrder[rank - 1]! |= 1 << above;
            else breaks++;
            if (up > 0) inRun[rank - 1]! |= 1 << above;
          }
          above = card;
        }
      }
      if (above === TABLE) states[ENDS + TABLE]!++;
      digit *= breaks + 2;
    }
    this.known.clear();
    this.digs = [this.digOf(0)];
    this.digs[0]!.states.set(0, 0);
    this.waiting = [0];
  }

  /** The cards of a rank that may carry, in their own suit, one of these cards of the rank below. */
  private carriers(state: number, rank: number, cards: number): number {
    const { states } = this;
    const moved = states[state + MOVED + rank - 1]!;
    const loose = cards & moved & ~states[state + PARKED + rank - 1]!;
    let carriers = states[state + OPEN + rank]! & wholeSuits(loose);
    for (let fixed = cards & ~moved & this.inRun[rank - 1]!; fixed !== 0; fixed &= fixed - 1) {
      carriers |= 1 << this.under[32 * (rank - 1) + lowestBit(fixed)]!;
    }
    return carriers;
  }

  private markMoved(state: number, card: number): void {
    const under = this.under[card]!;
    this.states[state + MOVED + (card >> 5)]! |= 1 << card;
    this.states[state + OPEN + (under >> 5)]! |= 1 << under;
  }

  /** Also fills `liftable`, and makes every move from one card to another of the same rank. */
  private mayFinishRun(state: number): boolean {
    const { states, liftable } = this;
    let runs = (liftable[1] = states[state + OPEN + 1]!);
    for (let rank = 2; rank <= KING; rank++) {
      const lower = liftable[rank - 1]!;
      let ending = 0;
      if (states[state + ENDS + rank]! > 0) {
        let cards = lower & this.inOrder[rank - 1]! & ~states[state + MOVED + rank - 1]!;
        for (; cards !== 0; cards &= cards - 1) {
          this.markMoved(state, 32 * (rank - 1) + lowestBit(cards));
        }
        ending = states[state + OPEN + rank]!;
      }
      liftable[rank] = ending | this.carriers(state, rank, lower);
      runs &&= this.carriers(state, rank, runs);
    }
    return runs !== 0;
  }

  /** Makes the other moves: off a break, and into or out of an empty column. False to give up. */
  private expand(state: number): boolean {
    const spaces = this.states[state + ENDS + TABLE]!;
    const parked = Math.ceil(bitLength(this.states[state + PARKED_LIST]!) / 9);
    if (spaces + parked > MOST_CLEARED) return false;
    this.states[state + IS_WAITING] = 0;
    this.tried += STATE_WORK;
    for (let rank = 1; rank <= KING; rank++) {
      const hasParent = this.states[state + ENDS + rank + 1]! > 0;
      if (!hasParent && spaces === 0) continue;
      for (let cards = this.liftable[rank]!; cards !== 0; cards &= cards - 1) {
        const card = 32 * rank + lowestBit(cards);
        const from = this.rankUnder(state, card);
        if (spaces > 0 && from !== TABLE) this.move(state, card, from, TABLE);
        if (hasParent && (from !== rank + 1 || this.isOnBreak(state, card))) {
          this.move(state, card, from, rank + 1);
        }
      }
    }
    return true;
  }

  /** Whether the card is still on the table, a face-down card or a wrong rank, where it began. */
  private isOnBreak(state: number, card: number): boolean {
    const rank = card >> 5;
    return ((this.states[state + MOVED + rank]! | this.inOrder[rank]!) & (1 << card)) === 0;
  }

  private rankUnder(state: number, card: number): number {
    if (this.isOnBreak(state, card)) return this.under[card]! >> 5;
    return this.states[state + PARKED + (card >> 5)]! & (1 << card) ? TABLE : (card >> 5) + 1;
  }

  /** Adds the state after a card goes from one rank to another, or merges it into its like. */
  private move(state: number, card: number, from: number, to: number): void {
    this.tried += MOVE_WORK;
    let dig = this.digs[state / WIDTH]!;
    let parked = this.states[state + PARKED_LIST]!;
    if (this.isOnBreak(state, card)) dig = this.digOf(dig.digits + this.digValue[card]!);
    else if (from === TABLE) parked = listWithout(parked, card);
    if (to === TABLE) parked = listWith(parked, card);

    const like = dig.states.get(parked);
    if (like !== undefined) return this.merge(like, state, card);
    const next = WIDTH * this.digs.length;
    if (next === this.states.length) this.states = grown(this.states, 2 * next);
    const { states } = this;
    for (let at = 0; at < WIDTH; at++) states[next + at] = states[state + at]!;
    this.markMoved(next, card);
    if (from === TABLE) states[next + PARKED + (card >> 5)]! &= ~(1 << card);
    if (to === TABLE) states[next + PARKED + (card >> 5)]! |= 1 << card;
    states[next + PARKED_LIST] = parked;
    states[next + ENDS + from]!++;
    states[next + ENDS + to]!--;
    dig.states.set(parked, next);
    this.digs.push(dig);
    this.wait(next);
  }

  /** Lets a known state have the freedom of another way to it, and looks again if that is more. */
  private merge(like: number, state: number, card: number): void {
    const { states } = this;
    let added = ~states[like + MOVED + (card >> 5)]! & (1 << card);
    for (let at = MOVED; at < OPEN; at++) added |= states[state + at]! & ~states[like + at]!;
    if (added === 0) return;
    for (let at = MOVED; at < PARKED; at++) states[like + at]! |= states[state + at]!;
    this.markMoved(like, card);
    if (!states[like + IS_WAITING]) this.wait(like);
  }

  private wait(state: number): void {
    this.states[state + IS_WAITING] = 1;
    this.waiting.push(state);
  }

  private digOf(digits: number): Dig {
    let dig = this.known.get(digits);
    if (!dig) this.known.set(digits, (dig = { digits, states: new Map() }));
    return dig;
  }
}
