export interface PaintQueue {
  /** Runs the job once the next frame has been painted. */
  add(job: () => void): void;
  /** Runs what is waiting now. */
  flush(): void;
}

/** For work that nobody sees, and that would make the browser lay the table out before a move shows. */
export function createPaintQueue(onError: (error: unknown) => void): PaintQueue {
  const jobs: (() => void)[] = [];
  let frame = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function flush(): void {
    if (jobs.length === 0) return;
    cancelAnimationFrame(frame);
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
      if (jobs.push(job) === 1) frame = requestAnimationFrame(() => (timer = setTimeout(flush)));
    },
  };
}
