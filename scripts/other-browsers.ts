import { findOnPath } from './system.ts';

/** What `npm run test:browsers` runs: the commands that will do, and Debian's packages for them. */
export const PROGRAMS = {
  firefox: { commands: ['firefox-esr', 'firefox'], packages: ['firefox-esr'] },
  webKitDriver: {
    commands: ['WebKitWebDriver'],
    packages: ['webkit2gtk-driver', 'gstreamer1.0-plugins-base', 'gstreamer1.0-plugins-good'],
  },
  display: { commands: ['xvfb-run'], packages: ['xvfb', 'xauth'] },
  soundServer: { commands: ['pulseaudio'], packages: ['pulseaudio'] },
  speechServer: {
    commands: ['speech-dispatcher'],
    packages: ['speech-dispatcher', 'speech-dispatcher-espeak-ng'],
  },
  soundRecorder: { commands: ['parec'], packages: ['pulseaudio-utils'] },
};

export const findProgram = ({ commands }: { commands: readonly string[] }): string | undefined =>
  findOnPath(commands);
