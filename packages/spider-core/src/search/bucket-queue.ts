import { grown } from './numbers';

const BUCKETS = 1 << 15;

/** Small whole numbers, lowest priority first and the newest among equals, in constant time. */
export class BucketQueue {
  size = 0;
  /** Each holds an item plus one, so that 0 ends a chain. */
  private readonly heads = new Int32Array(BUCKETS);
  private next = new Int32Array(1024);
  private lowest = BUCKETS;
  private highest = 0;
  private offset = 0;

  clear(): void {
    this.heads.fill(0, this.lowest, this.highest + 1);
    this.size = 0;
    this.lowest = BUCKETS;
    this.highest = 0;
  }

  /** Priorities that are very far from the first one since `clear` count as equal. */
  push(item: number, priority: number): void {
    if (this.lowest === BUCKETS) this.offset = (BUCKETS >> 2) * 3 - priority;
    if (item >= this.next.length) this.next = grown(this.next, 2 * item);
    const bucket = Math.max(0, Math.min(BUCKETS - 1, priority + this.offset));
    this.next[item] = this.heads[bucket]!;
    this.heads[bucket] = item + 1;
    if (bucket < this.lowest) this.lowest = bucket;
    if (bucket > this.highest) this.highest = bucket;
    this.size++;
  }

  /** The queue must not be empty. */
  pop(): number {
    const { heads } = this;
    let bucket = this.lowest;
    while (heads[bucket] === 0) bucket++;
    this.lowest = bucket;
    const item = heads[bucket]! - 1;
    heads[bucket] = this.next[item]!;
    this.size--;
    return item;
  }
}
