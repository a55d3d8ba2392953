/** Where a site keeps saves and records. `localStorage` fits; so does a store that answers later. */
export interface SpiderStorage {
  getItem(key: string): string | null | Promise<string | null>;
  setItem(key: string, value: string): void | Promise<void>;
  removeItem(key: string): void | Promise<void>;
}
