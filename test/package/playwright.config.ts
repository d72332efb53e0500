import { defineConfig } from '@playwright/test';
import e2e from '../playwright.config.ts';

export default defineConfig(e2e, {
  testDir: '.',
  outputDir: '../../test-results',
  // Each test installs the build tools and builds the app, side by side with the others.
  timeout: 600_000,
});
