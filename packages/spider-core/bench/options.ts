import { resolve } from 'node:path';
import { LEVELS, type Suits } from '../src/rules/card';

export function wholeNumber(name: string, text: string): number {
  if (!/^[1-9]\d{0,14}$/.test(text)) {
    throw new RangeError(`--${name} must be a whole number from 1 up, not "${text}"`);
  }
  return Number(text);
}

/** Those of `all` that an option names: one, or all if it was left out. */
export function chosen<T>(name: string, text: string | undefined, all: readonly T[]): T[] {
  const picks = all.filter((value) => text === undefined || String(value) === text);
  if (picks.length > 0) return picks;
  throw new RangeError(`--${name} must be one of ${all.join(', ')}, not "${text}"`);
}

export function chosenLevels(text: string | undefined): Suits[] {
  return chosen('suits', text, LEVELS);
}

/** npm runs a script in its package's folder, but a path is meant from where it was typed. */
export function fromCaller(path: string): string {
  return resolve(process.env.INIT_CWD ?? '', path);
}

/** Runs a command, and shows a failure as its message alone. */
export async function command(main: () => void | Promise<void>): Promise<void> {
  try {
    await main();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
