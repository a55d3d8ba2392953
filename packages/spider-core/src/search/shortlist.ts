const ITEMS = 1 << 24;

/** Keeps the few items with the lowest scores out of many. */
export class Shortlist {
  /** A binary heap with the worst at its root. Each entry is `score * ITEMS + item`. */
  private readonly heap: number[] = [];

  constructor(private readonly room: number) {}

  /** Both are whole numbers. Among equal scores the lower item is kept. */
  offer(item: number, score: number): void {
    const { heap } = this;
    const entry = score * ITEMS + item;
    let place = 0;
    if (heap.length < this.room) {
      for (place = heap.length; place > 0 && heap[(place - 1) >> 1]! < entry;) {
        heap[place] = heap[(place - 1) >> 1]!;
        place = (place - 1) >> 1;
      }
    } else {
      if (entry >= heap[0]!) return;
      for (let child = 1; child < heap.length; child = 2 * place + 1) {
        if (child + 1 < heap.length && heap[child + 1]! > heap[child]!) child++;
        if (heap[child]! <= entry) break;
        heap[place] = heap[child]!;
        place = child;
      }
    }
    heap[place] = entry;
  }

  /** The items, best first. */
  items(): number[] {
    const items: number[] = [];
    for (const entry of new Float64Array(this.heap).sort()) {
      items.push((entry - Math.floor(entry / ITEMS) * ITEMS) | 0);
    }
    return items;
  }
}
