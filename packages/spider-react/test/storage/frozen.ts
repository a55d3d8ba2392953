import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Players have these formats in their browsers. Add samples for new versions; never edit these. */
export const frozen = (name: string) =>
  readFileSync(join(import.meta.dirname, '../frozen', name), 'utf8');
