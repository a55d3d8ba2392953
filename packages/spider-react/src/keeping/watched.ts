import { hasSameFields } from './same-fields';

export interface Readable<State> {
  getState(): State;
  subscribe(listener: () => void): () => void;
}

/** A state that keeps its identity until a field changes, and then tells its listeners in turn. */
export interface Watched<State> extends Readable<State> {
  set(changes: Partial<State>): void;
}

export function createWatched<State extends object>(initial: State): Watched<State> {
  let state = initial;
  const listeners = new Set<() => void>();
  return {
    getState: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    set(changes) {
      if (hasSameFields(state, changes)) return;
      state = { ...state, ...changes };
      for (const listener of listeners) listener();
    },
  };
}
