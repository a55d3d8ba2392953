import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';

/** Writes a generated file under src/, formatted like the rest. */
export async function writeSource(path: string, text: string): Promise<void> {
  const filepath = fileURLToPath(new URL(`../src/${path}`, import.meta.url));
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
  console.log(`Wrote src/${path}`);
}
