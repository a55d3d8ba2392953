import { KING } from '../rules/card';
import { COLUMNS } from '../rules/table';
import type { Layout } from './board';
import { countOf, DEAL, fromOf, moveCode, rankOf, toOf } from './codes';

/** "This very card goes to that column", which still means something when other moves change. */
export interface CardMove {
  /** A card's number, or `NO_CARD` for a deal. */
  card: number;
  to: number;
}

export const NO_CARD = 0;
const CARDS = 105;
const GONE = COLUMNS;
// Where each part of the state starts. It is one array so that a copy is one call.
const UNDER = 0;
const COLUMN = CARDS;
const FACE_DOWN = 2 * CARDS;
const LAST = 3 * CARDS;
const NEXT_DEALT = LAST + COLUMNS;
const ON_TABLE = NEXT_DEALT + 1;

/** A table on which each card has its own number, from 1, for trying out changes to a line. */
export class Replay {
  private readonly state = new Uint8Array(ON_TABLE + 1);
  private readonly faces = [0];

  constructor({ columns, stock }: Layout) {
    const { state, faces } = this;
    state.fill(GONE, COLUMN, COLUMN + CARDS);
    columns.forEach(({ cards, down }, column) =>
      cards.forEach((face, index) => {
        state[FACE_DOWN + faces.length] = +(index < down);
        this.lay(faces.push(face) - 1, column);
      }),
    );
    state[NEXT_DEALT] = faces.length;
    faces.push(...stock);
  }

  copy(other: Replay): void {
    this.state.set(other.state);
  }

  /** The same for positions that look the same, whichever of two equal cards lies where. */
  key(): string {
    const { state, faces } = this;
    const codes = [state[NEXT_DEALT]!];
    for (let column = 0; column < COLUMNS; column++) {
      for (let card = state[LAST + column]!; card !== NO_CARD; card = state[UNDER + card]!) {
        codes.push(2 * faces[card]! + state[FACE_DOWN + card]!);
      }
      codes.push(0);
    }
    return String.fromCharCode(...codes);
  }

  faceDown(): number {
    return this.state.subarray(FACE_DOWN, FACE_DOWN + CARDS).reduce((sum, flag) => sum + flag);
  }

  /** A legal step as a move. */
  cardMoveOf(step: number): CardMove {
    if (step === DEAL) return { card: NO_CARD, to: 0 };
    let card = this.state[LAST + fromOf(step)]!;
    for (let count = countOf(step); count > 1; count--) card = this.state[UNDER + card]!;
    return { card, to: toOf(step) };
  }

  /** Whether the card is in that column already, or has left the table. */
  isNeedless({ card, to }: CardMove): boolean {
    const column = this.state[COLUMN + card];
    const dealt = card !== NO_CARD && card < this.state[NEXT_DEALT]!;
    return dealt && (column === to || column === GONE);
  }

  /** Plays a move and returns it as a step, or returns -1 if the rules forbid it. */
  play({ card, to }: CardMove): number {
    if (card === NO_CARD) return this.deal();
    const { state, faces } = this;
    const from = state[COLUMN + card]!;
    const parent = state[LAST + to]!;
    if (from === GONE || from === to) return -1;
    if (parent !== NO_CARD && rankOf(faces[parent]!) !== rankOf(faces[card]!) + 1) return -1;
    const last = state[LAST + from]!;
    let count = 1;
    for (let at = last; at !== card; at = state[UNDER + at]!, count++) {
      if (!this.continuesRun(at)) return -1;
    }

    for (let at = last; at !== state[UNDER + card]; at = state[UNDER + at]!)
      state[COLUMN + at] = to;
    state[LAST + from] = state[UNDER + card]!;
    state[UNDER + card] = parent;
    state[LAST + to] = last;
    this.settle(from);
    this.settle(to);
    return moveCode(from, to, count);
  }

  private deal(): number {
    const { state } = this;
    for (let column = 0; column < COLUMNS; column++) {
      if (state[LAST + column] === NO_CARD && state[ON_TABLE]! >= COLUMNS) return -1;
    }
    for (let column = 0; column < COLUMNS; column++) {
      this.lay(state[NEXT_DEALT]!++, column);
      this.settle(column);
    }
    return DEAL;
  }

  private lay(card: number, column: number): void {
    const { state } = this;
    state[UNDER + card] = state[LAST + column]!;
    state[COLUMN + card] = column;
    state[LAST + column] = card;
    state[ON_TABLE]!++;
  }

  private continuesRun(card: number): boolean {
    const under = this.state[UNDER + card]!;
    return this.faces[under] === this.faces[card]! + 1 && this.state[FACE_DOWN + under] === 0;
  }

  private settle(column: number): void {
    const { state } = this;
    const last = state[LAST + column]!;
    state[FACE_DOWN + last] = 0;
    if (rankOf(this.faces[last]!) !== 1) return;
    let head = last;
    while (this.continuesRun(head)) head = state[UNDER + head]!;
    if (rankOf(this.faces[head]!) !== KING) return;

    const under = state[UNDER + head]!;
    for (let at = last; at !== under; at = state[UNDER + at]!) state[COLUMN + at] = GONE;
    state[LAST + column] = under;
    state[ON_TABLE]! -= KING;
    this.settle(column);
  }
}
