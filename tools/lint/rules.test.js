// A plugin that finds no browserslist, or a pattern that matches no file, passes everything.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { ESLint } from 'eslint';
import stylelint from 'stylelint';
import config from './stylelint.js';

const root = join(import.meta.dirname, '../..');
const source = join(root, 'packages/spider-react/src');
const eslint = new ESLint({ cwd: root });

const WALL = 'import-x/no-restricted-paths';

for (const [code, rule, file = 'cards/new.ts'] of [
  ['requestIdleCallback(Boolean);', 'compat/compat'],
  ['globalThis.cards.toSorted();', 'no-restricted-properties'],
  ["import '../storage/library';", WALL],
  ["import '../session/session';", WALL, 'ui/new.ts'],
  ["import '../hook/commands';", WALL, 'ui/new.ts'],
  ["import './session/session';", WALL, 'SpiderNew.tsx'],
  ["import './hook/commands';", WALL, 'SpiderNew.tsx'],
  ["import './migrations/old-keys';", WALL, 'storage/new.ts'],
  ["import '@dnd-kit/core';", 'no-restricted-imports'],
  ["import 'prettier';", 'import-x/no-extraneous-dependencies'],
]) {
  test(`ESLint refuses ${code} in ${file}`, async () => {
    const [{ messages }] = await eslint.lintText(code, { filePath: join(source, file) });
    assert.deepEqual(
      messages.map(({ ruleId }) => ruleId),
      [rule],
    );
  });
}

async function passes(code) {
  const { errored } = await stylelint.lint({
    code,
    codeFilename: join(source, 'styles/new.css'),
    config,
    configBasedir: import.meta.dirname,
  });
  return !errored;
}

test('Stylelint takes what the oldest browsers have', async () => {
  assert.ok(await passes('a { container-type: size }'));
});

for (const code of [
  'a { color: light-dark(red, blue) }',
  'a { color: color-mix(in srgb, var(--a), blue) }',
  'a { --a: color-mix(in srgb, var(--b), blue) }',
  'a { grid-template-rows: subgrid }',
  'a:has(b) { color: red }',
  'a { field-sizing: content }',
  '@starting-style { a { opacity: 0 } }',
]) {
  test(`Stylelint refuses ${code}`, async () => assert.equal(await passes(code), false));
}
