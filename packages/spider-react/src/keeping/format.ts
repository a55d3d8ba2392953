import * as v from 'valibot';
import { failure, type Result } from '#core/text/result';

/** How one kind of value is stored. */
export interface Format<T> {
  /** Checks parsed JSON of the current version. */
  read(data: unknown): Result<T>;
  write(value: T): string;
  /**
   * What to keep when the store holds something that this tab did not write. Ties must go to
   * `theirs`, or two tabs would answer each other's writes for ever.
   */
  join(mine: T, theirs: T, unsaved: boolean): T;
}

export const VERSION = 1;
export const count = /* @__PURE__ */ v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export function versioned(value: object): string {
  return JSON.stringify({ version: VERSION, ...value });
}

export function check<T>(schema: v.GenericSchema<unknown, T>, data: unknown): Result<T> {
  const checked = v.safeParse(schema, data, { abortEarly: true });
  return checked.success
    ? { ok: true, value: checked.output }
    : failure('bad-field', 'A field is missing or wrong');
}

export function readVersioned<T>(text: string, read: Format<T>['read']): Result<T> {
  try {
    const data = JSON.parse(text) as { version?: unknown } | null;
    const version = data?.version;
    if (version === VERSION) return read(data);
    const isNewer = v.is(count, version) && version > VERSION;
    return failure(isNewer ? 'newer-version' : 'bad-field', 'Unknown version');
  } catch {
    return failure('not-json', 'Not JSON');
  }
}

export function newId(): string {
  return Math.random().toString(36).slice(2);
}

/** The time now, but after all of `earlier`, so that order survives a changed system clock. */
export function stampAfter(earlier: readonly { at: number }[]): number {
  return earlier.reduce((stamp, { at }) => Math.max(stamp, at + 1), Date.now());
}
