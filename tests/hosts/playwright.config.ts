import { defineConfig } from '@playwright/test';
import { join } from 'node:path';
import base from '../browser/playwright.config';
import { SERVERS } from './hosts.mjs';

export default defineConfig({
  ...base,
  testDir: '.',
  projects: undefined,
  testMatch: '*.host.ts',
  outputDir: '../../test-results/hosts',
  // A dev server compiles on the first request.
  expect: { timeout: 30_000 },
  webServer: SERVERS.map(({ host, script, port }) => ({
    command: `npm run ${script} -- --port ${port} --${host.name === 'next' ? 'hostname' : 'host'} localhost`,
    cwd: join(process.env.HOSTS_DIR!, host.name),
    env: { NEXT_TELEMETRY_DISABLED: '1' },
    port,
  })),
});
