// Runs Playwright with the given arguments, or says plainly why it cannot.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { findChromium, HOW_TO_GET_CHROMIUM } from './find-chromium.mjs';

if (!findChromium()) {
  console.error(
    `\nThe browser tests did NOT run: no Chromium was found.\n${HOW_TO_GET_CHROMIUM}\n`,
  );
  process.exit(process.env.CI ? 1 : 0);
}

const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
// A later --config among the arguments wins.
const args = ['test', '--config', 'tests/browser', ...process.argv.slice(2)];
const { status } = spawnSync(process.execPath, [playwright, ...args], {
  stdio: 'inherit',
});
process.exit(status ?? 1);
