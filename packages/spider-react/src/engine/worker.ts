// The worker's own program. The build turns it into the string in worker-source.ts.
import { taskOf, type FromWorker, type ToWorker } from './jobs';
import { runInSlices } from './slices';

const HEARTBEAT_MS = 500;
const wanted = new Set<number>();
let lastPost = 0;

function post(message: FromWorker): void {
  lastPost = performance.now();
  self.postMessage(message);
}

self.onmessage = ({ data: { id, job } }: MessageEvent<ToWorker>) => {
  if (!job) return void wanted.delete(id);
  wanted.add(id);
  const task = taskOf(job, (soFar) => post({ id, soFar }));
  runInSlices(task, () => {
    if (performance.now() - lastPost > HEARTBEAT_MS) post({});
    return wanted.has(id);
  }).then((answer) => {
    if (wanted.delete(id) && answer !== undefined) post({ id, answer });
  }, reportError);
};
