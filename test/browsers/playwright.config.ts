import { defineConfig } from '@playwright/test';

// Playwright only runs these tests. It cannot drive a distribution's own Firefox or WebKit.
export default defineConfig({
  outputDir: '../../test-results/browsers',
  forbidOnly: true,
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  projects: [
    ...['firefox', 'webkit'].map((name) => ({ name, testIgnore: 'speech.test.ts' })),
    { name: 'speech', testMatch: 'speech.test.ts' },
  ],
});
