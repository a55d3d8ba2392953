import type { Timers } from './types';

/** Sleep fires no event, so the clock checks in now and then, and takes a long silence for sleep. */
const CHECK_IN_MS = 10_000;
const LONGEST_GAP_MS = 15_000;

export interface Clock {
  read(): number;
  set(ms: number): void;
  /** Runs it on these timers, or with none stops it. */
  run(timers: Timers | undefined): void;
}

/** A stopwatch on `performance.now`, which the system clock cannot move. */
export function createClock(): Clock {
  let total = 0;
  let last = 0;
  let runningOn: Timers | undefined;
  let timer: number | undefined;

  function read(): number {
    const now = performance.now();
    if (runningOn && now > last && now - last <= LONGEST_GAP_MS) total += now - last;
    last = now;
    return Math.floor(total);
  }

  function checkIn(): void {
    read();
    timer = runningOn?.setTimeout(checkIn, CHECK_IN_MS);
  }

  return {
    read,
    set(ms) {
      read();
      total = ms;
    },
    run(timers) {
      if (timers === runningOn) return;
      read();
      runningOn?.clearTimeout(timer);
      runningOn = timers;
      checkIn();
    },
  };
}
