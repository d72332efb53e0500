import { defineConfig } from '@playwright/test';
import e2e from '../playwright.config.ts';

export default defineConfig(e2e, {
  testDir: '.',
  outputDir: '../../test-results/package',
  // Each test builds the app. One at a time leaves a core for `npm test`.
  workers: 1,
  timeout: 600_000,
});
