export interface PaintQueue {
  /** Runs the job once the next frame has had time to reach the screen. */
  add(job: () => void): void;
  /** Runs what is waiting now. */
  flush(): void;
}

/** Two frames. A timer, since a frame callback would itself add to the frame. */
const PAINTED_MS = 32;

/** For work that would hold up the first frame of a move, and is not missed in it. */
export function createPaintQueue(onError: (error: unknown) => void): PaintQueue {
  const jobs: (() => void)[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function flush(): void {
    if (jobs.length === 0) return;
    clearTimeout(timer);
    try {
      for (const job of jobs.splice(0)) job();
    } catch (error) {
      onError(error);
    }
  }

  return {
    flush,
    add(job) {
      if (jobs.push(job) === 1) timer = setTimeout(flush, PAINTED_MS);
    },
  };
}
