import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));

export const pathOf = (...parts: string[]) => join(root, ...parts);
export const read = (...parts: string[]) => readFileSync(pathOf(...parts), 'utf8');

const NOT_SOURCE = /^(\..*|node_modules|dist|storybook-static|test-results|playwright-report)$/;

/** The path of every Markdown file in the repository. */
export function markdownFiles(folder = '.'): string[] {
  return readdirSync(pathOf(folder), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    if (entry.isDirectory()) return NOT_SOURCE.test(entry.name) ? [] : markdownFiles(path);
    return path.endsWith('.md') ? [path] : [];
  });
}
