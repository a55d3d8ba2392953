import type { Task } from '@spider-solitaire/core/internal';

const SLICE_MS = 6;

/** A message, because nested timers wait 4 ms, and a second in a background tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    // Jest's jsdom has no message channels.
    if (typeof MessageChannel !== 'function') return void setTimeout(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Runs a search a few milliseconds at a time. Resolves to undefined once it is not wanted. */
export async function runInSlices<T>(
  task: Task<T>,
  isWanted: () => boolean,
): Promise<T | undefined> {
  while (isWanted()) {
    const end = performance.now() + SLICE_MS;
    do {
      const slice = task.next();
      if (slice.done) return slice.value;
    } while (performance.now() < end);
    await nextTask();
  }
  task.return(undefined as T);
  return undefined;
}
