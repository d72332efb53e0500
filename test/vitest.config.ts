import { defineConfig } from 'vitest/config';
import { iconModules } from '../scripts/icon-modules.ts';

export default defineConfig({
  plugins: [iconModules()],
  test: {
    include: ['test/unit/**/*.test.ts'],
    setupFiles: ['test/support/seed-properties.ts'],
    onConsoleLog: (log) => !log.includes('Lit is in dev mode'),
    maxWorkers: 2,
    testTimeout: 60_000,
  },
});
