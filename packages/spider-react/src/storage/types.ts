/** Where a site keeps saves and records. `localStorage` fits; so does a store that answers later. */
export interface SpiderStorage {
  getItem(key: string): string | null | Promise<string | null>;
  setItem(key: string, value: string): void | Promise<void>;
  removeItem(key: string): void | Promise<void>;
}

/** Something about storage that the player should be told. */
export type StorageProblem =
  /** `not-saving` is full or blocked browser storage, and `store-down` a site's own store. */
  | { code: 'not-saving' | 'store-down' | 'newer-version' | 'caught-up' }
  /** `cause` is the code of the ReadError. The text has been set aside. */
  | { code: 'damaged'; cause: string };

export type SaveStatus = 'saved' | 'saving' | 'failed';

/** Those of the window that the game is drawn in, since a hidden window's timers are slowed. */
export type Timers = Pick<Window, 'setTimeout' | 'clearTimeout'>;
