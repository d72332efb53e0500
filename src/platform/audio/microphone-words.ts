import { msg } from '@lit/localize';
import type { MicrophoneFailure } from './microphone-service.ts';

const WORDS: Record<MicrophoneFailure, () => string> = {
  refused: () =>
    msg('The microphone was refused. A grown-up can allow it in the browser’s settings.'),
  missing: () => msg('No microphone was found on this device.'),
  busy: () => msg('The microphone is busy. Is another app using it?'),
  unplugged: () => msg('The microphone was unplugged or disconnected.'),
  silent: () => msg('The microphone is silent. Is it muted or switched off?'),
  insecure: () => msg('The microphone works only when Fanfare’s address begins with https.'),
};

/** What went wrong with the microphone, for an alert. */
export const microphoneProblem = (failure: MicrophoneFailure): string => WORDS[failure]();
