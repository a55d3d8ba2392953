import { SLICE } from '../search/best-first';
import type { Task } from '../search/task';

declare const performance: { now(): number };

/** The search stops at whichever limit comes first. With neither, it has ten seconds. */
export interface Budget {
  /** Milliseconds by the clock. */
  maxMs?: number;
  /** Positions looked at. With this limit alone, the answer is the same on every machine. */
  maxNodes?: number;
}

const DEFAULT_MS = 10_000;

function checked(name: string, limit: unknown): number {
  if (limit === undefined) return Infinity;
  if (typeof limit === 'number' && limit >= 0) return limit;
  const given = typeof limit === 'number' ? limit : `a value of type ${typeof limit}`;
  throw new RangeError(`${name} must be a number from 0 up, not ${given}`);
}

/** A search that counts its own work. It may yield as often as it likes. */
export interface Metered<T> {
  task: Task<T>;
  nodes(): number;
}

/** What is left of a budget. The clock starts when it is made. */
export class Meter {
  nodes = 0;
  private readonly maxNodes: number;
  private readonly deadline: number;

  constructor(budget: Budget = {}) {
    if (typeof budget !== 'object' || budget === null) {
      throw new TypeError('The budget must be an object, such as { maxMs: 1000 }');
    }
    const { maxNodes, maxMs = maxNodes === undefined ? DEFAULT_MS : Infinity } = budget;
    this.maxNodes = checked('maxNodes', maxNodes);
    this.deadline = checked('maxMs', maxMs) === Infinity ? Infinity : performance.now() + maxMs;
  }

  isLate(): boolean {
    return this.deadline !== Infinity && performance.now() >= this.deadline;
  }

  isSpent(): boolean {
    return this.nodes >= this.maxNodes || this.isLate();
  }

  /** Runs a search until it ends, or gives null when the budget or `allowance` positions run out. */
  *run<T>({ task, nodes }: Metered<T>, allowance = Infinity): Task<T | null> {
    const before = this.nodes;
    let pause = SLICE;
    while (!this.isSpent() && nodes() < allowance) {
      const slice = task.next();
      this.nodes = before + nodes();
      if (slice.done) return slice.value;
      if (nodes() >= pause) {
        pause = nodes() + SLICE;
        yield;
      }
    }
    yield;
    return null;
  }
}
