export interface Readable<State> {
  getState(): State;
  subscribe(listener: () => void): () => void;
}

export interface Store<State> extends Readable<State> {
  set(changes: Partial<State>): void;
}

export function createStore<State extends object>(initial: State): Store<State> {
  let state = initial;
  const listeners = new Set<() => void>();
  return {
    getState: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    set(changes) {
      const keys = Object.keys(changes) as (keyof State)[];
      if (keys.every((key) => changes[key] === state[key])) return;
      state = { ...state, ...changes };
      for (const listener of listeners) listener();
    },
  };
}
