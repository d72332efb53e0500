import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import { sendKeysPlugin, sendMousePlugin } from '@web/test-runner-commands/plugins';
import { headlessShellOptions } from '../scripts/chromium.ts';
import { ICON_PREFIX, iconModule } from '../scripts/icon-modules.ts';
import { freePort } from './support/free-port.ts';

const icons = {
  name: 'icon-modules',
  transformImport: ({ source }) => (source.startsWith(ICON_PREFIX) ? `/${source}.js` : undefined),
  serve: ({ path }) =>
    path.startsWith(`/${ICON_PREFIX}`) ? iconModule(path.slice(1, -'.js'.length)) : undefined,
};

/** pitchy's one dependency is CommonJS, which a browser cannot import. */
const fft = {
  name: 'fft-module',
  transform: ({ path, body }) =>
    path.endsWith('/fft.js') ? body.replace('module.exports =', 'export default') : undefined,
};

const { executablePath, args } = headlessShellOptions();

export default {
  rootDir: '.',
  files: 'test/components/**/*.test.ts',
  // Given '127.0.0.1' the runner listens on every interface; this spelling stays on loopback.
  hostname: '127.1',
  port: await freePort(),
  nodeResolve: { exportConditions: ['browser', 'production'] },
  concurrency: 1,
  testsFinishTimeout: 300_000,
  testFramework: { config: { timeout: 60_000 } },
  plugins: [
    icons,
    fft,
    esbuildPlugin({ ts: true, json: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
    sendKeysPlugin(),
    sendMousePlugin(),
  ],
  browsers: [
    chromeLauncher({
      launchOptions: {
        executablePath,
        args: [...args, '--autoplay-policy=no-user-gesture-required'],
      },
    }),
  ],
};
