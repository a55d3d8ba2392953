// The session's state and events, and the order in which they are told.
import { DEFAULT_SETTINGS } from '../storage/settings';
import type { Session, SessionState, SpiderEvent } from './types';

export interface Publisher extends Pick<Session, 'getState' | 'subscribe' | 'listen'> {
  /** Changes the state that the next `publish` shows. */
  set(changes: Partial<SessionState>): void;
  /** The state with the changes that are not yet published. */
  peek(): SessionState;
  /** Queues an event for the next `publish`. */
  emit(event: SpiderEvent): void;
  publish(): void;
}

export function hasSameFields<T extends object>(a: T, b: T): boolean {
  return (Object.keys(a) as (keyof T)[]).every((name) => a[name] === b[name]);
}

export const NO_BESTS: SessionState['bests'] = [];

export function createPublisher(): Publisher {
  let state: SessionState = {
    game: null,
    gameId: null,
    helped: false,
    daily: undefined,
    challenge: undefined,
    isPractice: undefined,
    bests: NO_BESTS,
    settings: DEFAULT_SETTINGS,
    isClockRunning: false,
    advice: null,
    canFinish: false,
    saveStatus: 'saved',
    problem: null,
    keptGameId: null,
    isAtGameLimit: false,
    listVersion: 0,
  };
  let next = state;
  const subscribers = new Set<() => void>();
  const listeners = new Set<(event: SpiderEvent) => void>();
  const events: SpiderEvent[] = [];
  let isTelling = false;

  function add<T>(set: Set<T>, member: T): () => void {
    set.add(member);
    return () => void set.delete(member);
  }

  return {
    getState: () => state,
    subscribe: (subscriber) => add(subscribers, subscriber),
    listen: (listener) => add(listeners, listener),
    set: (changes) => void (next = { ...next, ...changes }),
    peek: () => next,
    emit: (event) => void events.push(event),
    publish() {
      if (!hasSameFields(state, next)) {
        state = next;
        for (const subscriber of subscribers) subscriber();
      }
      // The events of a command that a listener gives wait until the earlier ones are told.
      if (isTelling) return;
      isTelling = true;
      try {
        for (let event; (event = events.shift());) {
          for (const listener of listeners) listener(event);
        }
      } finally {
        isTelling = false;
      }
    },
  };
}
