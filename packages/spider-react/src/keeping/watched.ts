/** A snapshot that keeps its identity until one of its fields changes. */
export interface Watched<State> {
  get(): State;
  subscribe(listener: () => void): () => void;
  /** Takes a new snapshot. If it differs, `first` hears of it, and then the listeners. */
  refresh(first: (state: State) => void): void;
}

export function createWatched<State extends object>(snapshot: () => State): Watched<State> {
  const listeners = new Set<() => void>();
  let state = snapshot();
  return {
    get: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    refresh(first) {
      const next = snapshot();
      if ((Object.keys(next) as (keyof State)[]).every((key) => next[key] === state[key])) return;
      state = next;
      first(state);
      for (const listener of [...listeners]) listener();
    },
  };
}
