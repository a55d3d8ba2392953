// What every stored format shares: a version, the migrations up to it, and the check of its fields.
import * as v from 'valibot';

export type Data = Record<string, unknown>;

export interface Format {
  version: number;
  /** Each turns data of the version that it is listed under into data of the next. */
  migrations?: Record<number, (data: Data) => Data>;
}

/** Something stored cannot be read. `code` names the cause. */
export class FormatError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** Hears of what cannot be read, where the rest is still read. */
export type OnFault = (fault: FormatError) => void;

export const whole = v.pipe(v.number(), v.safeInteger());
export const count = v.pipe(whole, v.minValue(0));

/** `place` says where `data` is, for the error. */
export function checked<T>(schema: v.GenericSchema<unknown, T>, data: unknown, place = ''): T {
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  if (success) return output;
  const field = place + (v.getDotPath(issues[0]) ?? 'value');
  throw new FormatError('bad-field', `"${field}" is missing or wrong`);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new FormatError('not-json', 'It is not valid JSON, and may be cut short');
  }
}

/** Brings data of any released version up to the format's own. */
export function migrated({ version, migrations }: Format, stored: unknown): Data {
  let from = checked(v.object({ version: count }), stored).version;
  if (from > version) {
    throw new FormatError('newer-version', `It has version ${from}, newer than ${version}`);
  }
  let data = stored as Data;
  for (; from < version; from++) {
    const migrate = migrations?.[from];
    if (!migrate) throw new FormatError('bad-field', `There is no version ${from}`);
    data = migrate(data);
  }
  return data;
}

/** What `read` returns, or undefined if it has found a fault. */
export function unlessFaulty<T>(read: () => T, onFault: OnFault): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    onFault(error);
  }
}

/** A short name for a text: its 32-bit FNV-1a hash. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}

/** A host's tests may fix Math.random to choose the deal, and two ids must still differ. */
export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);
}
