import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));

export const pathOf = (...parts: string[]) => join(root, ...parts);
export const read = (...parts: string[]) => readFileSync(pathOf(...parts), 'utf8');
