// A state for React to compare, and events that are told in order after it has changed.

function add<T>(set: Set<T>, member: T): () => void {
  set.add(member);
  return () => void set.delete(member);
}

export function hasSameFields<T extends object>(a: T, b: T): boolean {
  const names = Object.keys({ ...a, ...b }) as (keyof T)[];
  return names.every((name) => a[name] === b[name]);
}

export class Publisher<State extends object, Event> {
  readonly #subscribers = new Set<() => void>();
  readonly #listeners = new Set<(event: Event) => void>();
  readonly #events: Event[] = [];
  #isTelling = false;

  constructor(private state: State) {}

  readonly getState = (): State => this.state;
  readonly subscribe = (subscriber: () => void): (() => void) => add(this.#subscribers, subscriber);
  /** A listener may give the next command. */
  readonly listen = (listener: (event: Event) => void): (() => void) =>
    add(this.#listeners, listener);

  /** Queues an event for the next `publish`. */
  emit(event: Event): void {
    this.#events.push(event);
  }

  publish(state: State): void {
    if (!hasSameFields(this.state, state)) {
      this.state = state;
      for (const subscriber of this.#subscribers) subscriber();
    }
    // The events of a command that a listener gives wait until the earlier ones are told.
    if (this.#isTelling) return;
    this.#isTelling = true;
    try {
      for (let event; (event = this.#events.shift());) {
        for (const listener of this.#listeners) listener(event);
      }
    } finally {
      this.#isTelling = false;
    }
  }
}
