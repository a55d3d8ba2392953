export interface ReadError {
  /** A stable name for the cause. Later releases may add codes. */
  code: string;
  /** The cause in English, for developers. */
  message: string;
  /** The line of the text, from 1. */
  line?: number;
  card?: string;
}

export type Result<T> = { ok: true; value: T } | { ok: false; error: ReadError };

export function failure(
  code: string,
  message: string,
  where?: Pick<ReadError, 'line' | 'card'>,
): { ok: false; error: ReadError } {
  return { ok: false, error: { code, message, ...where } };
}
