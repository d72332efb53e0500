// The edits made to a recording. Each takes and returns samples at the working rate.
import { fadeOut, fromOnset, gainOf, peakOf, rmsOf } from '../../src/platform/audio/samples.ts';
import { excerpt, measurePitch, median, trackPitch } from '../../test/support/measure-audio.ts';
import { WORKING_RATE } from './ffmpeg.ts';

/** Cutting into the attack this far makes every sound speak at once. */
const ONSET_SHARE_OF_PEAK = 0.1;
const FADE_IN_SECONDS = 0.001;
const STEP_SECONDS = 0.03;

const between = (samples: Float32Array, from: number, to: number): Float32Array =>
  excerpt(samples, WORKING_RATE, Math.max(0, from), to);

/** Reads between entries along a straight line, and holds the last one. */
function interpolate(values: ArrayLike<number>, position: number): number {
  const index = Math.min(Math.floor(position), values.length - 1);
  const before = values[index] ?? 0;
  return before + ((values[index + 1] ?? before) - before) * (position - index);
}

/** Samples a slow curve over a recording, and returns its value at any sample. */
function slowCurve(
  samples: Float32Array,
  valueAt: (seconds: number) => number,
): (index: number) => number {
  const step = STEP_SECONDS * WORKING_RATE;
  const points = Array.from({ length: samples.length / step }, (_, n) => valueAt(n * STEP_SECONDS));
  return (index) => interpolate(points, index / step);
}

function resample(samples: Float32Array, rateAt: (index: number) => number): Float32Array {
  const output: number[] = [];
  for (let position = 0; position < samples.length; position += rateAt(position)) {
    output.push(interpolate(samples, position));
  }
  return Float32Array.from(output);
}

export function trimStart(samples: Float32Array): Float32Array {
  return fromOnset(samples, ONSET_SHARE_OF_PEAK).map(
    (sample, index) => sample * Math.min(1, index / (FADE_IN_SECONDS * WORKING_RATE)),
  );
}

export function trimEnd(samples: Float32Array, seconds: number, fadeSeconds: number): Float32Array {
  const kept = between(samples, 0, seconds).slice();
  fadeOut(kept, fadeSeconds * WORKING_RATE);
  return kept;
}

export function levelPeak(samples: Float32Array, peak: number): Float32Array {
  const gain = peak / peakOf(samples);
  return samples.map((sample) => sample * gain);
}

export const pitchOf = (samples: Float32Array): number =>
  measurePitch(between(samples, 0, 0.7), WORKING_RATE) ?? NaN;

export function tune(samples: Float32Array, pitch: number): Float32Array {
  const rate = 2 ** ((pitch - pitchOf(samples)) / 12);
  return resample(samples, () => rate);
}

/**
 * Takes out a wind player's slow drift. Repitching changes how much of a recording a note uses,
 * so every part of it must be in tune, not only the whole.
 */
export function steadyPitch(samples: Float32Array, pitch: number): Float32Array {
  const track = trackPitch(samples, WORKING_RATE);
  const rateAt = slowCurve(samples, (seconds) => {
    const nearby = track.filter(({ at }) => Math.abs(at - Math.max(seconds, 0.06)) < 0.07);
    return 2 ** ((pitch - median(nearby.map((point) => point.pitch))) / 12);
  });
  return resample(samples, rateAt);
}

/** Lifts a string that dies away faster than this, so that it still rings when its note ends. */
export function slowDecay(samples: Float32Array, decibelsPerSecond: number): Float32Array {
  const levelAt = (seconds: number): number =>
    rmsOf(between(samples, seconds - 0.06, seconds + 0.06));
  const gainAt = slowCurve(samples, (seconds) =>
    Math.max(1, (levelAt(0) * gainOf(-decibelsPerSecond * seconds)) / levelAt(seconds)),
  );
  return samples.map((sample, index) => sample * gainAt(index));
}
