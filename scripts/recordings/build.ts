// Builds public/notes. docs/sound.md describes the steps.
import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  fileOf,
  noteName,
  RECORDED_PITCHES,
  STRINGS,
  type RecordedInstrument,
} from '../../src/platform/audio/catalogue.ts';
import { DRUMS, INSTRUMENTS, type Drum } from '../../src/core/sound.ts';
import { canEncodeMp3, decode, encode, type Kind } from './ffmpeg.ts';
import { unpacked } from './packages.ts';
import { levelPeak, pitchOf, slowDecay, steadyPitch, trimEnd, trimStart, tune } from './shape.ts';
import { DRUM_SOURCES, NOTE_SOURCES, type Source } from './sources.ts';

const OUTPUT = fileURLToPath(new URL('../../public/notes', import.meta.url));

/** A semitone board raises a recording by up to seven semitones, and so uses 1.2 s of it. */
const RECORDING_SECONDS = 1.25;
const END_FADE_SECONDS = 0.02;
const NOTE_PEAK = 0.8;
const FASTEST_DECAY_DECIBELS_PER_SECOND = 16;

const read = ({ spec, path, channel }: Source): Float32Array =>
  trimStart(decode(join(unpacked(spec), path), channel));

/** Returns the size of the file. */
function write(samples: Float32Array, kind: Kind, file: string, remark = ''): number {
  const path = join(OUTPUT, file);
  encode(samples, kind, path);
  const { size } = statSync(path);
  console.log(`${file.padEnd(15)} ${String(size).padStart(6)} bytes  ${remark}`);
  return size;
}

function buildNote(instrument: RecordedInstrument, pitch: number): number {
  const source = NOTE_SOURCES[instrument](pitch);
  const recorded = read(source);
  const centsOff = 100 * (pitchOf(recorded) - pitch);
  if (!(Math.abs(centsOff) < 50)) {
    throw new Error(`${source.path} in ${source.spec} does not sound MIDI note ${pitch}`);
  }
  const tuned = STRINGS.includes(instrument)
    ? tune(slowDecay(recorded, FASTEST_DECAY_DECIBELS_PER_SECOND), pitch)
    : steadyPitch(steadyPitch(recorded, pitch), pitch);
  const note = levelPeak(trimEnd(tuned, RECORDING_SECONDS, END_FADE_SECONDS), NOTE_PEAK);
  return write(
    note,
    instrument === 'flute' ? 'noisy' : 'steady',
    fileOf(noteName(instrument, pitch)),
    `was ${centsOff.toFixed(1)} cents off`,
  );
}

function buildDrum(drum: Drum): number {
  const { seconds, peak, ...source } = DRUM_SOURCES[drum];
  return write(levelPeak(trimEnd(read(source), seconds, seconds / 2), peak), 'noisy', fileOf(drum));
}

if (!canEncodeMp3()) {
  console.error('Building the recordings needs ffmpeg, with libmp3lame, on the PATH.');
  console.error('Install it with `apt install ffmpeg` or `brew install ffmpeg`.');
  process.exit(1);
}

mkdirSync(OUTPUT, { recursive: true });
const sizes = [
  ...INSTRUMENTS.filter((voice) => voice !== 'xylophone').flatMap((voice) =>
    RECORDED_PITCHES[voice].map((at) => buildNote(voice, at)),
  ),
  ...DRUMS.map(buildDrum),
];
console.log(`${sizes.length} recordings, ${sizes.reduce((sum, size) => sum + size)} bytes`);
