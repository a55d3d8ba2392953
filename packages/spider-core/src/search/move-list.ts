import { COLUMNS } from '../rules/table';
import type { Board } from './board';
import { moveCode, rankOf } from './codes';
import { lowestBit } from './numbers';

/**
 * Which legal moves to list.
 * - `all`: every one.
 * - `distinct`: as if the order of the columns did not matter, so one empty column stands for all.
 * - `promising`: those, but a run is split only to make a longer one or to free a wanted card.
 */
export type Breadth = 'all' | 'distinct' | 'promising';

export const MOST_MOVES = COLUMNS * (COLUMNS - 1) * 12;

/** The moves of a position, in a buffer that is used again for the next. */
export class MoveList {
  readonly moves = new Int32Array(MOST_MOVES);
  /** For each rank, a bit for each column that ends in it. Rank 0 stands for an empty column. */
  private readonly ending = new Int32Array(17);

  /** Fills `moves`, and returns how many there are. */
  list({ columns, piles }: Board, breadth: Breadth): number {
    const { moves, ending } = this;
    const { last, run, size } = piles;
    for (let rank = 0; rank < 17; rank++) ending[rank] = 0;
    let endRanks = 0;
    let headRanks = 0;
    for (let column = 0; column < COLUMNS; column++) {
      const pile = columns[column]!;
      const rank = rankOf(last[pile]!);
      ending[rank]! |= 1 << column;
      endRanks |= 1 << rank;
      headRanks |= 1 << (rank + run[pile]!);
    }
    const everyEmpty = breadth === 'all';
    const empties = everyEmpty ? ending[0]! : ending[0]! & -ending[0]!;
    const freeSplits = breadth === 'promising' ? headRanks : -1;
    const parentRanks = empties === 0 ? endRanks : endRanks | freeSplits;

    let length = 0;
    for (let from = 0; from < COLUMNS; from++) {
      const pile = columns[from]!;
      const card = last[pile]!;
      const whole = run[pile]!;
      // A bit for each number of cards that may have somewhere to go.
      let counts = (parentRanks >> rankOf(card)) & ((2 << whole) - 2);
      for (; counts !== 0; counts &= counts - 1) {
        const count = lowestBit(counts);
        const parentRank = rankOf(card) + count;
        const free = ((freeSplits >> parentRank) & 1) === 1;
        let targets = ending[parentRank]!;
        if (free && (everyEmpty || count < size[pile]!)) targets |= empties;
        for (; targets !== 0; targets &= targets - 1) {
          const to = lowestBit(targets);
          const target = columns[to]!;
          if (free || (last[target] === card + count && run[target]! + count > whole)) {
            moves[length++] = moveCode(from, to, count);
          }
        }
      }
    }
    return length;
  }
}
