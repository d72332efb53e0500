import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { PROGRAMS } from '../../../scripts/other-browsers.ts';
import {
  excerpt,
  measureOnset,
  measureOnsets,
  measurePeak,
  measurePitch,
} from '../../support/measure-audio.ts';
import { start } from './processes.ts';

export const RATE = 48_000;
const BYTES = Float32Array.BYTES_PER_ELEMENT;
const QUIET_SECONDS = 0.4;
const OFTEN = { intervals: [30] };

/**
 * A sound server of the test's own, with a speaker that is recorded. What is measured has left the
 * browser, so a context that runs but reaches no device counts as silence.
 */
export async function startSpeaker(env) {
  const socket = join(env.HOME, 'speaker');
  const server = start(
    PROGRAMS.soundServer,
    [
      '-n',
      '--exit-idle-time=-1',
      '--use-pid-file=no',
      `--load=module-null-sink sink_name=speaker rate=${RATE}`,
      `--load=module-native-protocol-unix socket=${socket}`,
    ],
    env,
  );
  await expect.poll(() => existsSync(socket), 'the sound server starts').toBe(true);
  const address = `unix:${socket}`;
  const format = ['--format=float32le', '--channels=1', `--rate=${RATE}`, '--latency-msec=30'];
  const recorder = start(
    PROGRAMS.soundRecorder,
    [`--server=${address}`, '--device=speaker.monitor', ...format],
    env,
  );

  let chunks = [];
  recorder.output.on('data', (chunk) => chunks.push(chunk));
  function recorded() {
    const bytes = new Uint8Array(Buffer.concat(chunks));
    return new Float32Array(bytes.buffer, 0, Math.floor(bytes.length / BYTES));
  }
  function forget() {
    const bytes = Buffer.concat(chunks);
    chunks = [bytes.subarray(bytes.length - (bytes.length % BYTES))];
  }
  function isQuiet() {
    const last = recorded().subarray(-QUIET_SECONDS * RATE);
    return last.length === QUIET_SECONDS * RATE && measurePeak(last) < 1e-3;
  }
  function fromOnset() {
    const samples = recorded();
    return samples.subarray((measureOnset(samples, RATE) ?? Infinity) * RATE);
  }
  /** Waits for silence, and returns all that has sounded since the last call. */
  async function heard() {
    await expect.poll(isQuiet, { ...OFTEN, message: 'silence' }).toBe(true);
    const samples = recorded();
    forget();
    return samples;
  }

  return {
    address,
    heard,
    /** The seconds that have been recorded, and the peak in a stretch of them. */
    now: () => recorded().length / RATE,
    peak: (from, to) => measurePeak(recorded().subarray(from * RATE, to * RATE)),
    /** Waits for silence, acts, and returns the pitch of the first `seconds` of what follows. */
    async pitchAfter(act, seconds) {
      await heard();
      await act();
      await expect
        .poll(() => fromOnset().length / RATE, { ...OFTEN, message: 'a sound' })
        .toBeGreaterThan(seconds);
      return measurePitch(fromOnset().subarray(0, seconds * RATE), RATE);
    },
    /** The pitch of each note that is `heard`. */
    async notesHeard() {
      const samples = await heard();
      return measureOnsets(samples, RATE, { gapSeconds: 0.04 }).map((at) =>
        measurePitch(excerpt(samples, RATE, at + 0.05, at + 0.3), RATE),
      );
    },
    async stop() {
      await recorder.stop();
      await server.stop();
    },
  };
}
