// Installs the packages into copies of the examples, outside the checkout, and tests those.
// With HOSTS_DIR the copies are kept there, and one that exists is not installed again.
// With --install-only nothing is tested. Other arguments go to Playwright.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { HOSTS } from './hosts.mjs';
import { install } from './install.mjs';

const kept = process.env.HOSTS_DIR;
const folder = kept ? resolve(kept) : mkdtempSync(join(tmpdir(), 'spider-hosts-'));
try {
  for (const host of HOSTS) {
    if (!existsSync(join(folder, host.name))) install(host, join(folder, host.name));
  }
  if (!process.argv.includes('--install-only')) {
    const { status } = spawnSync(
      process.execPath,
      ['tools/browser-tests.mjs', '--config', 'tests/hosts', ...process.argv.slice(2)],
      { stdio: 'inherit', env: { ...process.env, HOSTS_DIR: folder } },
    );
    process.exitCode = status ?? 1;
  }
} finally {
  if (!kept) rmSync(folder, { recursive: true, force: true });
}
