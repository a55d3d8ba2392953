// Runs searches for every game on the page: in one worker, or in slices on the page without one.
import type { Answers, Job, JobKind, OnProgress } from './jobs';
import { runInSlices } from './slices';
import { linkToWorker, type WorkerLink } from './worker-link';

/** The search's code did not load. Any other error is the search's own. */
export class LoadError extends Error {}

let link: WorkerLink | undefined;
let holders = 0;

/** Keeps the worker between searches. It ends when the last holder has let go. */
export function holdEngine(): () => void {
  holders++;
  return () => {
    if (--holders > 0) return;
    link?.close();
    link = undefined;
  };
}

async function inWorker(job: Job, signal: AbortSignal, onProgress: OnProgress): Promise<unknown> {
  const { workerSource } = await import('./worker-source');
  if (signal.aborted) return undefined;
  return (link ??= linkToWorker(workerSource)).run(job, signal, onProgress);
}

/** Resolves to undefined when aborted. */
export async function search<Kind extends JobKind>(
  job: Job<Kind>,
  signal: AbortSignal,
  onProgress: OnProgress = () => {},
): Promise<Answers[Kind] | undefined> {
  if (typeof Worker === 'function') {
    try {
      return (await inWorker(job, signal, onProgress)) as Answers[Kind] | undefined;
    } catch {
      // The page takes over below.
    }
  }
  const { taskOf } = await import('./jobs').catch((cause: unknown) => {
    throw new LoadError('The search did not load', { cause });
  });
  return runInSlices(taskOf(job, onProgress), () => !signal.aborted);
}
