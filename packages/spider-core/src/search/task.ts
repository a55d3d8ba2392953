/** A search that can pause: each `next()` does a few milliseconds of work at most. */
export type Task<T> = Generator<void, T, void>;

export function runToEnd<T>(task: Task<T>): T {
  for (;;) {
    const slice = task.next();
    if (slice.done) return slice.value;
  }
}
