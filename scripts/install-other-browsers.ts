// Installs Firefox, WebKit and a sound server where they are missing and the system allows it.
import { spawnSync } from 'node:child_process';
import { findProgram, PROGRAMS } from './other-browsers.ts';
import { aptInstall, findOnPath } from './system.ts';

const missingPackages = (): string =>
  Object.values(PROGRAMS)
    .flatMap((program) => (findProgram(program) ? [] : program.packages))
    .join(' ');

if (missingPackages() && findOnPath(['apt-get'])) {
  const command = aptInstall(`--no-install-recommends ${missingPackages()}`);
  console.log(`Some programs are missing. Trying: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit' });
}

if (missingPackages()) {
  console.error(
    'These tests need Linux with Firefox, WebKitGTK, Xvfb, PulseAudio and Speech Dispatcher on the PATH.\n' +
      `On Debian: sudo apt-get install ${missingPackages()}`,
  );
  process.exit(1);
}
