import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const STYLES = join(import.meta.dirname, '../src/styles');
/** These add to classes that other files define. */
const SHARED = ['layout.css', 'leaf.css', 'theme.css'];

test('no two parts of the game take the same class name', () => {
  const names = readdirSync(STYLES, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.css') && !SHARED.includes(file))
    .flatMap((file) => [
      ...new Set(readFileSync(join(STYLES, file), 'utf8').match(/^\.spider-[a-z-]+(?= \{$|,$)/gm)),
    ]);
  expect(names).toContain('.spider-flag');
  expect(names.filter((name, index) => names.indexOf(name) < index)).toEqual([]);
});
