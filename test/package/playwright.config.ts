import { defineConfig } from '@playwright/test';
import e2e from '../playwright.config.ts';

export default defineConfig(e2e, {
  testDir: '.',
  outputDir: '../../test-results',
  workers: 1,
  // Each test installs the build tools and builds the app.
  timeout: 600_000,
});
