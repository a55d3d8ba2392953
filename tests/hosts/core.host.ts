import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from '../browser/support/test';
import { urlOf } from './hosts.mjs';

const node = (host: string, ...args: string[]) =>
  execFileSync(process.execPath, ['--no-warnings', ...args], {
    cwd: join(process.env.HOSTS_DIR!, host),
    encoding: 'utf8',
  }).trim();

test('core gives the same result in Node, a page and a worker', async ({ page }) => {
  const inNode = node('core-only', 'node.js');
  expect(inNode).toMatch(/^Deal 1: won with \d+ points$/);
  await page.goto(urlOf('core-only'));
  await expect(page.locator('output')).toHaveText([inNode, inNode]);
});

for (const host of ['vite-react-18', 'vite-react-19']) {
  test(`${host}: every entry works in plain Node`, () => {
    const script = `
      import { SpiderSolitaire } from '@spider-solitaire/react';
      import { newGame } from '@spider-solitaire/react/core';
      import { solve } from '@spider-solitaire/react/solver';
      import { createElement } from 'react';
      import { renderToString } from 'react-dom/server';
      console.error = (text) => { throw new Error(text); };
      console.log(solve(newGame({ suits: 1, deal: 1 }), { maxNodes: 1e6 }).verdict);
      console.log(renderToString(createElement(SpiderSolitaire)));`;
    expect(node(host, '--input-type=module', '-e', script)).toMatch(
      /^winnable\n<div .*data-spider/,
    );
  });
}
