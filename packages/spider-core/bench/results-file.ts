import { existsSync, readFileSync } from 'node:fs';

/** A file with a line of JSON for each deal, by deal. One that is not there yet holds none. */
export function resultsIn<T extends { deal: number }>(file: string): Map<number, T> {
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
  return new Map(lines.map((line) => JSON.parse(line) as T).map((it) => [it.deal, it]));
}
