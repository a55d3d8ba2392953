import { KING } from '../rules/card';
import { COLUMNS } from '../rules/table';
import type { Board } from './board';
import { rankOf } from './codes';
import { bitLength, lowestBit } from './numbers';
import { EMPTY } from './piles';

// A card is `8 * rank + copy`, and a set of cards of one rank is a byte with a bit for each copy.
// Rank 0 stands for the table.
const COPIES = 8;
const RANKS = 16;
const CARDS = COPIES * (KING + 1);
const TABLE = 0;

// A state has three parts.
/** By card: the cards of the next rank that it may lie on. None if it is on a break, or parked. */
const LIES_ON = 0;
/** By rank: the cards that may end a column. */
const MAY_END = CARDS;
/** By rank: exactly how many columns end in it. For the table, how many are empty. */
const ENDS = MAY_END + RANKS;
const WIDTH = ENDS + RANKS;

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
  states: Map<number, State>;
}

interface State {
  /** Where its three parts start in the buffer. */
  at: number;
  dig: Dig;
  /** The cards that have been put in an empty column, and lie there now. */
  parked: number;
  isWaiting: boolean;
}

// A list of up to three cards is one number, with seven bits for each and the highest card last.

function listWith(list: number, card: number): number {
  const last = list & 127;
  return card > last ? (list << 7) | card : (listWith(list >> 7, card) << 7) | last;
}

/** The list as it is, if the card is not in it. */
function listWithout(list: number, card: number): number {
  const last = list & 127;
  if (card >= last) return card === last ? list >> 7 : list;
  return (listWithout(list >> 7, card) << 7) | last;
}

function bitOf(card: number): number {
  return 1 << (card % COPIES);
}

/**
 * Proves quickly that a position with no stock can never finish a run.
 *
 * Most positions of a lost game differ only in which of two equal ranks a card lies on, and those
 * choices multiply. So this plays an easier game, in which one state stands for them all: it keeps
 * for each card every card that it may lie on, and takes whichever suits it best. Every real line
 * of play is also a line of the easier game, so if that cannot finish a run, nor can the real one.
 */
export class Deadlock {
  /** The work done in this object's life. */
  tried = 0;
  /** By card: its suit, and the cards of the next rank in that suit. */
  private readonly suit = new Int32Array(CARDS + COPIES);
  private readonly ownSuit = new Int32Array(CARDS);
  /** By card: what it first lay on, and what it adds to a dig's digits when it leaves a break. */
  private readonly under = new Int32Array(CARDS);
  private readonly digValue = new Float64Array(CARDS);
  /** By rank, in the state being looked at: the cards that may head a run, and one down to an Ace. */
  private readonly liftable = new Int32Array(RANKS);
  private readonly complete = new Int32Array(RANKS);

  /** All the states, as bytes and four at a time. The first place is for the one being made. */
  private bytes = new Uint8Array(64 * WIDTH);
  private words = new Int32Array(this.bytes.buffer);
  private used = 0;
  private readonly digs = new Map<number, Dig>();
  private waiting: State[] = [];

  /** Goes on with the check that was last started. `open` says nothing about the real game. */
  advance(work: number): 'lost' | 'open' | 'unfinished' {
    const pause = this.tried + work;
    while (this.waiting.length > 0) {
      if (this.tried > pause) return 'unfinished';
      if (!this.expand(this.waiting.pop()!)) return 'open';
    }
    return 'lost';
  }

  /** Begins a check of the board's position, whose stock must be empty. */
  start({ columns, piles }: Board): void {
    this.tried += SETUP_WORK;
    const { bytes, suit } = this;
    const numbered = new Int32Array(RANKS);
    bytes.fill(0, 0, WIDTH);
    let digit = 1;
    for (let column = 0; column < COLUMNS; column++) {
      let above = TABLE;
      let breaks = 0;
      for (let pile = columns[column]!; pile !== EMPTY; pile = piles.under[pile]!) {
        const length = piles.run[pile]!;
        for (let up = 0; up < (length || 1); up++) {
          const face = piles.last[pile]! + up;
          const rank = rankOf(face);
          const card = COPIES * rank + numbered[rank]!++;
          suit[card] = face >> 4;
          this.under[card] = TABLE;
          this.digValue[card] = digit;
          if (above === TABLE) this.uncover(rank, bitOf(card));
          else this.under[above] = card;
          if (above !== TABLE && length > 0 && above >> 3 === rank - 1)
            bytes[LIES_ON + above] = bitOf(card);
          else breaks++;
          above = card;
        }
      }
      if (above === TABLE) this.uncover(TABLE, 0);
      digit *= breaks + 1;
    }
    for (let card = COPIES; card < CARDS; card++) {
      const rank = (card >> 3) + 1;
      let parents = 0;
      for (let copy = 0; copy < numbered[rank]!; copy++) {
        if (suit[COPIES * rank + copy] === suit[card]) parents |= 1 << copy;
      }
      this.ownSuit[card] = parents;
    }
    this.digs.clear();
    this.waiting = [];
    this.used = WIDTH;
    this.keep(this.digOf(0), 0);
  }

  /** Makes every move from one card to another of the same rank, and finds the cards that may move. */
  private shuffle(at: number): void {
    const { bytes, liftable, complete } = this;
    liftable[1] = complete[1] = bytes[at + MAY_END + 1]!;
    for (let rank = 2; rank <= KING; rank++) {
      const lower = COPIES * (rank - 1);
      const lying = at + LIES_ON + lower;
      let ends = bytes[at + MAY_END + rank]!;
      const hasEnd = ends !== 0;
      if (hasEnd) {
        for (let cards = liftable[rank - 1]!; cards !== 0; cards &= cards - 1) {
          ends |= bytes[lying + lowestBit(cards)]!;
        }
        bytes[at + MAY_END + rank] = ends;
      }
      let heads = ends;
      let whole = 0;
      for (let cards = liftable[rank - 1]!; cards !== 0; cards &= cards - 1) {
        const copy = lowestBit(cards);
        if (bytes[lying + copy] === 0) continue;
        const carriers = (bytes[lying + copy]! |= ends) & this.ownSuit[lower + copy]!;
        heads |= carriers;
        if ((complete[rank - 1]! >> copy) & 1) whole |= carriers;
      }
      liftable[rank] = heads;
      complete[rank] = whole;
    }
  }

  /** Makes the other moves: off a break, and into or out of an empty column. False to give up. */
  private expand(state: State): boolean {
    const { at } = state;
    const spaces = this.bytes[at + ENDS + TABLE]!;
    if (spaces + Math.ceil(bitLength(state.parked) / 7) > MOST_CLEARED) return false;
    state.isWaiting = false;
    this.tried += STATE_WORK;
    this.shuffle(at);
    if (this.complete[KING] !== 0) return false;
    for (let rank = 1; rank <= KING; rank++) {
      const hasParent = this.bytes[at + ENDS + rank + 1]! > 0;
      if (!hasParent && spaces === 0) continue;
      for (let cards = this.liftable[rank]!; cards !== 0; cards &= cards - 1) {
        const card = COPIES * rank + lowestBit(cards);
        if (spaces > 0) this.move(state, card, TABLE);
        if (hasParent && this.bytes[at + LIES_ON + card] === 0) this.move(state, card, rank + 1);
      }
    }
    return true;
  }

  /** Adds the state after a card goes to a rank, or to an empty column. */
  private move({ at, dig, parked }: State, card: number, to: number): void {
    const { bytes, words } = this;
    const parents = bytes[at + LIES_ON + card]!;
    const others = listWithout(parked, card);
    const under = others === parked ? this.under[card]! : TABLE;
    if (to === TABLE && parents === 0 && under === TABLE) return;

    this.tried += MOVE_WORK;
    for (let word = 0; word < WIDTH >> 2; word++) words[word] = words[(at >> 2) + word]!;
    bytes[LIES_ON + card] = bytes[MAY_END + to]!;
    if (--bytes[ENDS + to]! === 0) bytes[MAY_END + to] = 0;
    if (parents !== 0) this.uncover((card >> 3) + 1, parents);
    else this.uncover(under >> 3, under === TABLE ? 0 : bitOf(under));
    const leavesBreak = parents === 0 && others === parked;
    const next = leavesBreak ? this.digOf(dig.digits + this.digValue[card]!) : dig;
    this.keep(next, to === TABLE ? listWith(others, card) : others);
  }

  private uncover(rank: number, cards: number): void {
    this.bytes[MAY_END + rank]! |= cards;
    this.bytes[ENDS + rank]!++;
  }

  /** Keeps the state that was just made, or lets its like have that freedom too. */
  private keep(dig: Dig, parked: number): void {
    let state = dig.states.get(parked);
    let isNew = 0;
    if (state) {
      const { words } = this;
      for (let word = 0, like = state.at >> 2; word < ENDS >> 2; word++, like++) {
        isNew |= words[word]! & ~words[like]!;
        words[like]! |= words[word]!;
      }
      if (isNew === 0 || state.isWaiting) return;
    } else {
      if (this.used === this.bytes.length) this.grow();
      dig.states.set(parked, (state = { at: this.used, dig, parked, isWaiting: true }));
      this.bytes.copyWithin(this.used, 0, WIDTH);
      this.used += WIDTH;
    }
    state.isWaiting = true;
    this.waiting.push(state);
  }

  private grow(): void {
    const bytes = new Uint8Array(2 * this.used);
    bytes.set(this.bytes);
    this.bytes = bytes;
    this.words = new Int32Array(bytes.buffer);
  }

  private digOf(digits: number): Dig {
    let dig = this.digs.get(digits);
    if (!dig) this.digs.set(digits, (dig = { digits, states: new Map() }));
    return dig;
  }
}
