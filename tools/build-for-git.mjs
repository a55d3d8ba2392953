// A package manager that installs this repository from git takes the root for the React package,
// and runs this to build it: npm as `prepare`, pnpm as `prepack`.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

const CORE = 'packages/spider-core';
const REACT = 'packages/spider-react';
const { npm_lifecycle_event: event, npm_execpath: manager = '' } = process.env;

function isNeeded() {
  // npm also runs `prepack` before this repository's own `pack` script.
  if (event === 'prepack') return !manager.endsWith('npm-cli.js');
  // `prepare` also follows the workspace's own install, and npm runs it twice for a git dependency.
  return !existsSync('node_modules/.pnpm') && !existsSync(`${REACT}/dist/index.d.ts`);
}

/** npm installs the root alone, and knows nothing of the workspace. */
function linkCore() {
  const link = `${REACT}/node_modules/@spider-solitaire/core`;
  if (existsSync(link)) return;
  mkdirSync(dirname(link), { recursive: true });
  symlinkSync(resolve(CORE), link, 'junction');
}

if (isNeeded()) {
  linkCore();
  execSync('npm run build', { cwd: REACT, stdio: 'inherit' });
}
