// Installs Firefox, WebKit and a sound server where they are missing and the system allows it.
import { spawnSync } from 'node:child_process';
import { findProgram, PROGRAMS } from './other-browsers.ts';

const missingPackages = (): string =>
  Object.values(PROGRAMS)
    .flatMap((program) => (findProgram(program) ? [] : program.packages))
    .join(' ');

if (missingPackages() && findProgram({ commands: ['apt-get'] })) {
  const sudo = process.getuid?.() === 0 ? '' : 'sudo -n ';
  const install = `apt-get install -y -qq --no-install-recommends ${missingPackages()}`;
  const command = `${sudo}apt-get update -qq && ${sudo}env DEBIAN_FRONTEND=noninteractive ${install}`;
  console.log(`Some programs are missing. Trying: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit' });
}

if (missingPackages()) {
  console.error(
    'These tests need Linux with Firefox, WebKitGTK, Xvfb and PulseAudio on the PATH.\n' +
      `On Debian: sudo apt-get install ${missingPackages()}`,
  );
  process.exit(1);
}
