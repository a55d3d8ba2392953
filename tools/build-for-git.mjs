// A package manager that installs this repository from git takes the root for the React package,
// and runs this to build it: npm as `prepare`, pnpm as `prepack`.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';

const folder = 'packages/spider-react';
const { npm_lifecycle_event: event, npm_execpath: manager = '' } = process.env;

function isNeeded() {
  // npm also runs `prepack` before this repository's own `pack` script.
  if (event === 'prepack') return !manager.endsWith('npm-cli.js');
  // `prepare` also follows the workspace's own install, and npm runs it twice for a git dependency.
  return !existsSync('node_modules/.pnpm') && !existsSync(`${folder}/dist/index.d.ts`);
}

if (isNeeded()) {
  const tsup = createRequire(import.meta.url).resolve('tsup/dist/cli-default.js');
  execFileSync(process.execPath, [tsup], { cwd: folder, stdio: 'inherit' });
}
