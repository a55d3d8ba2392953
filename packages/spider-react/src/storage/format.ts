import type { Result } from '@spider-solitaire/core';
import { failure } from '@spider-solitaire/core/internal';
import * as v from 'valibot';

/** How one kind of value is stored, and how a change is applied to it. */
export interface Format<T> {
  read(text: string): Result<T>;
  write(value: T): string;
  /** Applies a change, which is a partial value. Applying it twice must do no more than once. */
  merge(stored: T, change: T): T;
  /** Whether merging only ever adds, so that a change which another tab wrote over can be redone. */
  onlyGrows?: boolean;
}

export const VERSION = 1;
export const count = /* @__PURE__ */ v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export function writeVersioned(value: object): string {
  return JSON.stringify({ version: VERSION, ...value });
}

export function readVersioned<T>(schema: v.GenericSchema<unknown, T>, text: string): Result<T> {
  let data: { version?: unknown } | null;
  try {
    data = JSON.parse(text) as typeof data;
  } catch {
    return failure('not-json', 'Not JSON');
  }
  const version = data?.version;
  if (v.is(count, version) && version > VERSION) return failure('newer-version', 'Too new');
  const checked = v.safeParse(schema, data, { abortEarly: true });
  return version === VERSION && checked.success
    ? { ok: true, value: checked.output }
    : failure('bad-field', 'A field is missing or wrong');
}

/** A short name for a text: its 32-bit FNV-1a hash. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}
