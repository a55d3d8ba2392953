const HEARTBEAT_MS = 2_000;
/** A longer silence than this means that the device slept, which fires no event. */
const LONGEST_GAP_MS = 6_000;

export interface Clock {
  read(): number;
  set(ms: number): void;
  run(running: boolean): void;
}

/** A stopwatch on `performance.now`, which the system clock cannot move. */
export function createClock(): Clock {
  let total = 0;
  let last = 0;
  let heartbeat: ReturnType<typeof setInterval> | undefined;

  function read(): number {
    const now = performance.now();
    if (heartbeat && now > last && now - last <= LONGEST_GAP_MS) total += now - last;
    last = now;
    return Math.floor(total);
  }

  return {
    read,
    set(ms) {
      read();
      total = ms;
    },
    run(running) {
      if (running === !!heartbeat) return;
      read();
      clearInterval(heartbeat);
      heartbeat = running ? setInterval(read, HEARTBEAT_MS) : undefined;
    },
  };
}
