// @vitest-environment node
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const styles = new URL('../src/styles/', import.meta.url);

// A tap writes these before the cards are redrawn: see table/head-start.ts.
test('no rule of the stylesheet reads the attributes that say which card is where', () => {
  const rules = readdirSync(styles, { recursive: true })
    .filter((name) => name.endsWith('.css'))
    .map((name) => readFileSync(new URL(name, styles), 'utf8').replace(/\/\*[^]*?\*\//g, ''))
    .join('');
  expect(rules).toContain('[data-rank');
  expect(rules.match(/\[data-(face|pile|index)\b|\battr\(/g)).toBeNull();
});
