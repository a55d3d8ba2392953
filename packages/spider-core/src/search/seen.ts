import { MOST_MOVES } from './move-list';

/** The positions that a search has met, by hash. A clash hides a position, so it proves nothing. */
export class Seen {
  private slots = new Int32Array(0);
  private mask = 0;

  /** Forgets everything, and makes room for `limit` positions and the moves of one more. */
  clear(limit: number): void {
    const length = 1 << (32 - Math.clz32(limit + (limit >> 1) + MOST_MOVES));
    if (length > this.slots.length) this.slots = new Int32Array(length);
    else this.slots.fill(0, 0, length);
    this.mask = length - 1;
  }

  /** Adds a position, and tells whether it is new. */
  add(hash: number, check: number): boolean {
    const { slots, mask } = this;
    const mark = check || 1;
    for (let slot = hash & mask; slots[slot] !== mark; slot = (slot + 1) & mask) {
      if (slots[slot] === 0) {
        slots[slot] = mark;
        return true;
      }
    }
    return false;
  }
}
