import type { Task } from '../search/task';
import { Network, unpackRows } from './network';
import { Planner } from './planner';
import { TRAINED } from './trained';
import { TUNED } from './tuned';

/** A task takes this while it works, so a task that runs in between makes its own. */
let idlePlanner: Planner | undefined;

/** Lends a planner, whose buffers are too large to make anew for each search. */
export function* withPlanner<T>(work: (planner: Planner) => Task<T>): Task<T> {
  const planner = idlePlanner ?? new Planner(TUNED, new Network(unpackRows(TRAINED)));
  idlePlanner = undefined;
  const result = yield* work(planner);
  idlePlanner = planner;
  return result;
}
