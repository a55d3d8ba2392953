import type { Timers } from '../storage/saver';

/** Sleep fires no event, so the clock checks in now and then, and takes a long silence for sleep. */
const CHECK_IN_MS = 10_000;
const LONGEST_GAP_MS = 15_000;

/** A stopwatch on `performance.now`, which the system clock cannot move. */
export class Clock {
  #last = 0;
  #timers?: Timers;
  #timer?: number;

  constructor(private total: number) {}

  read(): number {
    const gap = performance.now() - this.#last;
    if (this.#timers && gap > 0 && gap <= LONGEST_GAP_MS) this.total += gap;
    this.#last += gap;
    return Math.floor(this.total);
  }

  set(ms: number): void {
    this.read();
    this.total = ms;
  }

  /** Runs it on these timers, or with none stops it. */
  run(timers: Timers | undefined): void {
    if (timers === this.#timers) return;
    this.read();
    this.#timers?.clearTimeout(this.#timer);
    this.#timers = timers;
    this.#checkIn();
  }

  #checkIn(): void {
    this.read();
    this.#timer = this.#timers?.setTimeout(() => this.#checkIn(), CHECK_IN_MS);
  }
}
