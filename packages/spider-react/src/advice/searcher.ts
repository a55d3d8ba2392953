import type { Answers, Job, JobKind } from './jobs';
import { runInSlices } from './slices';
import { linkToWorker, type WorkerLink } from './worker-link';

export interface Searcher {
  /** Undefined when aborted. */
  run<Kind extends JobKind>(
    job: Job<Kind>,
    signal: AbortSignal,
  ): Promise<Answers[Kind] | undefined>;
  close(): void;
}

/** Searches in a worker, and on the page in slices whenever the worker fails. */
export function createSearcher(): Searcher {
  let link: WorkerLink | undefined;

  async function inWorker(job: Job, signal: AbortSignal): Promise<unknown> {
    const { workerSource } = await import('./worker-source');
    return signal.aborted ? undefined : (link ??= linkToWorker(workerSource)).run(job, signal);
  }

  return {
    async run<Kind extends JobKind>(job: Job<Kind>, signal: AbortSignal) {
      if (typeof Worker === 'function') {
        try {
          return (await inWorker(job, signal)) as Answers[Kind] | undefined;
        } catch {
          // The page takes over below.
        }
      }
      const { taskOf } = await import('./jobs');
      return runInSlices(taskOf(job), () => !signal.aborted);
    },
    close: () => link?.close(),
  };
}
