import { defineConfig } from '@playwright/test';
import main from '../playwright.config';

// Apart from the other browser tests, because these need the Storybook build.
export default defineConfig({
  ...main,
  testDir: '.',
  projects: undefined,
  outputDir: '../../../test-results/stories',
  webServer: undefined,
});
