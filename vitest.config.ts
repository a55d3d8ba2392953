import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { projects: ['{packages,apps}/*/vitest.config.ts', 'tests/packages/vitest.config.ts'] },
});
