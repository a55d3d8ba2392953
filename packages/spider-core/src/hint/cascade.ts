import { COLUMNS } from '../rules/table';
import type { Board } from '../search/board';
import { rankOf, UNSEEN } from '../search/codes';
import { bitLength, countBits } from '../search/numbers';

const RANK_CODES = 16;
/** The rank code of what lies under a column's first card. */
const TABLE = 0;
/** The parent of the ladder that closes each column's list. No column ever ends in it. */
const NO_PARENT = RANK_CODES;
const MOST_LADDERS = 128;

/** A table cut into ladders: cards that descend by one, in any suits. */
export class Ladders {
  /** By column: its last ladder. The one under a ladder has the next number. */
  readonly first = new Int32Array(COLUMNS + 1);
  /** By ladder: the rank that it can go on, and the rank that it lies on. */
  readonly parent = new Int32Array(MOST_LADDERS);
  readonly base = new Int32Array(MOST_LADDERS);
  /** By ladder: a bit for each of its ranks that carries another suit. */
  readonly seams = new Int32Array(MOST_LADDERS);

  take({ columns, piles: { under, last, run } }: Board): void {
    let ladder = 0;
    for (let column = 0; column < COLUMNS; column++) {
      this.first[column] = ladder;
      let seams = 0;
      let pile = columns[column]!;
      for (; run[pile]! > 0 && last[pile] !== UNSEEN; pile = under[pile]!) {
        const parent = rankOf(last[pile]!) + run[pile]!;
        const base = rankOf(last[under[pile]!]!);
        if (base === parent) {
          seams |= 1 << base;
          continue;
        }
        this.parent[ladder] = parent;
        this.base[ladder] = base;
        this.seams[ladder++] = seams;
        seams = 0;
      }
      this.parent[ladder++] = NO_PARENT;
    }
    this.first[COLUMNS] = ladder;
  }

  /** How many ladders a column has from this one down. */
  left(column: number, ladder: number): number {
    return this.first[column + 1]! - 1 - ladder;
  }
}

/**
 * Estimates what a table holds in store, without a search: it moves each ladder that has a parent,
 * then each that this uncovers a parent for, and so on. It spends no empty column.
 */
export class Cascade {
  /** By column: the ladder that now lies last. */
  readonly last = new Int32Array(COLUMNS);
  /** A bit for each rank that ends a column. */
  open = 0;
  moves = 0;
  /** How many columns end in each rank. */
  private readonly ends = new Int32Array(RANK_CODES);

  constructor(private readonly ladders: Ladders) {}

  empties(): number {
    return this.ends[TABLE]!;
  }

  turned(): number {
    return this.ends[UNSEEN]!;
  }

  start({ columns, piles }: Board): void {
    this.open = this.moves = 0;
    for (let rank = 0; rank < RANK_CODES; rank++) this.ends[rank] = 0;
    for (let column = 0; column < COLUMNS; column++) {
      this.last[column] = this.ladders.first[column]!;
      this.uncover(rankOf(piles.last[columns[column]!]!));
    }
    this.run();
  }

  /** Goes on from where another cascade stopped, as if a card of this rank had appeared. */
  startWith(rank: number, other: Cascade): void {
    for (let column = 0; column < COLUMNS; column++) this.last[column] = other.last[column]!;
    for (let each = 0; each < RANK_CODES; each++) this.ends[each] = other.ends[each]!;
    this.open = other.open;
    this.moves = 0;
    this.uncover(rank);
    this.run();
  }

  private uncover(rank: number): void {
    this.ends[rank]!++;
    this.open |= 1 << rank;
  }

  private run(): void {
    const { ends, last } = this;
    const { parent, base, seams } = this.ladders;
    for (
      let column = 0, idle = 0;
      idle < COLUMNS;
      column = column === 0 ? COLUMNS - 1 : column - 1
    ) {
      const ladder = last[column]!;
      const rank = parent[ladder]!;
      idle++;
      if (!((this.open >> rank) & 1)) continue;
      // Each further empty column doubles the runs that can be parked.
      if (bitLength(countBits(seams[ladder]! & ~this.open)) > ends[TABLE]!) continue;
      if (--ends[rank]! === 0) this.open &= ~(1 << rank);
      this.uncover(base[ladder]!);
      last[column]!++;
      this.moves++;
      idle = 0;
    }
  }
}
