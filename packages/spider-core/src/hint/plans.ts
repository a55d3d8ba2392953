import type { Task } from '../search/task';
import { careAt } from './care';
import { Network } from './network';
import { unpackRows } from './packed-weights';
import { Planner, type Plan } from './planner';
import type { Footprint } from './trail';
import { TRAINED } from './trained';
import { TUNED } from './tuned';

const REMEMBERED_PLANS = 256;

/** Saves time and never changes an answer: a plan depends on nothing but its key. */
let remembered: Map<string, Plan> | undefined;
/** A task takes this while it plans, so a task that runs in between makes its own. */
let idlePlanner: Planner | undefined;

export function* planAt({ sight, key, age }: Footprint): Task<Plan> {
  const care = careAt(age);
  const name = `${care.positions}|${key}`;
  remembered ??= new Map();
  let plan = remembered.get(name);
  if (plan) return plan;

  const planner = idlePlanner ?? new Planner(TUNED, new Network(unpackRows(TRAINED)));
  idlePlanner = undefined;
  plan = yield* planner.plan(sight, care);
  idlePlanner = planner;

  if (remembered.size >= REMEMBERED_PLANS) remembered.delete(remembered.keys().next().value!);
  remembered.set(name, plan);
  yield;
  return plan;
}
