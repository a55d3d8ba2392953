import type { Answers, FromWorker, Job, JobKind, OnProgress, ToWorker } from './jobs';

/** A worker that is killed sends no event, so silence is the only sign. */
const SILENCE_MS = 4000;
/** An idle worker is ended, to give its tables' memory back. */
const IDLE_MS = 60_000;

export interface WorkerLink {
  /** Undefined when aborted. Rejects if the worker cannot start or dies. */
  run(job: Job, signal: AbortSignal, onProgress: OnProgress): Promise<Answers[JobKind] | undefined>;
  close(): void;
}

interface Pending {
  resolve(answer: Answers[JobKind] | undefined): void;
  reject(error: Error): void;
  onProgress: OnProgress;
}

export function linkToWorker(source: string): WorkerLink {
  const pending = new Map<number, Pending>();
  let running: { worker: Worker; url: string } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let lastId = 0;
  let hasSpoken = false;
  let isRefused = false;

  function close(): void {
    clearTimeout(timer);
    if (running) {
      running.worker.terminate();
      URL.revokeObjectURL(running.url);
    }
    running = undefined;
    for (const { reject } of pending.values()) reject(new Error('The worker stopped'));
    pending.clear();
  }

  function watch(): void {
    clearTimeout(timer);
    timer = setTimeout(close, pending.size > 0 ? SILENCE_MS : IDLE_MS);
  }

  function settle(id: number, answer?: Answers[JobKind]): void {
    pending.get(id)?.resolve(answer);
    pending.delete(id);
  }

  function start(): { worker: Worker; url: string } {
    const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    let worker: Worker;
    try {
      worker = new Worker(url);
    } catch (error) {
      URL.revokeObjectURL(url);
      isRefused = true;
      throw error;
    }
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      hasSpoken = true;
      if ('soFar' in data) pending.get(data.id)?.onProgress(data.soFar);
      else if (data.id !== undefined) settle(data.id, data.answer);
      watch();
    };
    worker.onerror = (event) => {
      event.preventDefault();
      // A content security policy refuses this way, and would every time.
      isRefused = !hasSpoken;
      close();
    };
    return { worker, url };
  }

  return {
    close,
    run: (job, signal, onProgress) =>
      new Promise((resolve, reject) => {
        if (isRefused) throw new Error('No worker can start here');
        const { worker } = (running ??= start());
        const id = ++lastId;
        worker.postMessage({ id, job } satisfies ToWorker);
        pending.set(id, { resolve, reject, onProgress });
        watch();
        signal.addEventListener('abort', () => {
          if (!pending.has(id)) return;
          worker.postMessage({ id } satisfies ToWorker);
          settle(id);
          watch();
        });
      }),
  };
}
