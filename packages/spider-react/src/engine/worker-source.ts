// The build defines this as worker.ts, bundled. A string survives every host's bundler, where the
// URL of a worker file does not.
declare const __SEARCH_WORKER__: string;

export const workerSource: string = __SEARCH_WORKER__;
