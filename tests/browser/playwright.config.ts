import { defineConfig } from '@playwright/test';
import { CHROMIUM_ARGS, findChromiumForTests } from '../../tools/find-chromium.mjs';

const port = Number(process.env.E2E_PORT ?? 4180);
const PLAY = '**/browser/{table,game}/*.spec.ts';

export default defineConfig({
  testDir: '.',
  outputDir: '../../test-results/browser',
  // `npm test` runs the first, which takes minutes. The stories and the hosts have their own configs.
  projects: [
    { name: 'play', testMatch: PLAY },
    { name: 'thorough', testIgnore: [PLAY, '**/browser/stories/**'] },
  ],
  timeout: 90_000,
  expect: { timeout: 10_000 },
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 1280, height: 800 },
    locale: 'en-US',
    serviceWorkers: 'block',
    launchOptions: { executablePath: findChromiumForTests(), args: CHROMIUM_ARGS },
  },
  webServer: { command: `node harness/serve.mjs ${port}`, port },
});
