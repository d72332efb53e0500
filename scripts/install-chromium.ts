// Installs Chromium for the tests where none is found and the system allows it.
import { spawnSync } from 'node:child_process';
import { findChromium } from './chromium.ts';

const sudo = process.getuid?.() === 0 ? '' : 'sudo -n ';
const INSTALLERS = [
  `${sudo}apt-get update -qq && ${sudo}env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium`,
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
