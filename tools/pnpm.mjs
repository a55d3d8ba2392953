// Runs the pnpm that package.json names, and fetches it the first time. npx would do the same, but
// spends seconds on the list of pnpm's versions at every call.
import { execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const home = join(root, '.cache', packageManager);
const pnpm = join(home, 'node_modules/pnpm/bin/pnpm.mjs');

if (!existsSync(pnpm)) {
  mkdirSync(home, { recursive: true });
  execSync(`npm install ${packageManager} --prefix . --no-audit --no-fund --loglevel error`, {
    cwd: home,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

// Turborepo looks for pnpm there.
process.env.PATH = join(home, 'node_modules/.bin') + delimiter + process.env.PATH;
const { status } = spawnSync(process.execPath, [pnpm, ...process.argv.slice(2)], {
  stdio: 'inherit',
});
process.exit(status ?? 1);
