// Installs Chromium for the tests where none is found and the system allows it.
import { spawnSync } from 'node:child_process';
import { findChromium } from './chromium.ts';
import { aptInstall } from './system.ts';

const INSTALLERS = [
  // Debian would otherwise add a printing system and much of a desktop.
  aptInstall('--no-install-recommends chromium chromium-headless-shell chromium-sandbox'),
  'npx playwright install chromium --no-shell',
];

for (const command of INSTALLERS) {
  if (findChromium()) break;
  console.log(`No Chromium found. Trying: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit' });
}

if (!findChromium()) {
  console.error(
    'The tests need Chromium or Google Chrome, and neither could be installed.\n' +
      'Install one (on Debian: sudo apt-get install chromium), or set CHROME_PATH to it.',
  );
  process.exit(1);
}
