import { execFileSync, spawnSync } from 'node:child_process';

/** High enough that tuning by plain interpolation adds nothing audible. */
export const WORKING_RATE = 192_000;

const RAW = ['-f', 'f32le', '-ar', String(WORKING_RATE), '-ac', '1'];
/** A variable bit rate keeps steady partials in few bytes. A drum and a flute's breath are noise. */
const MP3 = {
  steady: ['-ar', '24000', '-c:a', 'libmp3lame', '-q:a', '7'],
  noisy: ['-ar', '32000', '-c:a', 'libmp3lame', '-b:a', '56k'],
};
export type Kind = keyof typeof MP3;
/** With no tags or version stamps, the same samples give the same file. */
const BARE = ['-map_metadata', '-1', '-id3v2_version', '0', '-fflags', '+bitexact'];
const SECONDS_READ = '2';

const ffmpeg = (args: string[], input?: Float32Array): Buffer =>
  execFileSync('ffmpeg', ['-v', 'error', '-y', ...args], { input, maxBuffer: 2 ** 26 });

export function canEncodeMp3(): boolean {
  const { error, stdout } = spawnSync('ffmpeg', ['-hide_banner', '-encoders']);
  return !error && stdout.includes('libmp3lame');
}

/** The opening of a file in mono, without the rumble that wastes headroom. */
export function decode(path: string, channel?: number): Float32Array {
  const pick = channel === undefined ? '' : `pan=mono|c0=c${channel},`;
  const bytes = ffmpeg(['-i', path, '-t', SECONDS_READ, '-af', `${pick}highpass=50`, ...RAW, '-']);
  return new Float32Array(new Uint8Array(bytes).buffer);
}

export function encode(samples: Float32Array, kind: Kind, path: string): void {
  ffmpeg([...RAW, '-i', '-', ...MP3[kind], ...BARE, path], samples);
}
