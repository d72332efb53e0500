import { defineConfig } from '@playwright/test';
import { headlessShellOptions } from '../scripts/chromium.ts';

export default defineConfig({
  testDir: 'e2e',
  outputDir: '../test-results/e2e',
  fullyParallel: true,
  forbidOnly: true,
  // Many tests wait on the audio clock, which leaves room for a third on two cores.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    actionTimeout: 20_000,
    launchOptions: headlessShellOptions(),
  },
});
