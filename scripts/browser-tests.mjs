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
const { status } = spawnSync(process.execPath, [playwright, 'test', ...process.argv.slice(2)], {
  stdio: 'inherit',
});
process.exit(status ?? 1);
