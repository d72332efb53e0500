// Measures mono audio. Plain arithmetic, so that it runs in Node and in the browser alike.

const LOWEST_HERTZ = 120;
const HIGHEST_HERTZ = 2200;
const FRAME_SECONDS = 0.03;
const SILENCE = 1e-3;

export function median(values: readonly number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** The largest value less the smallest. */
export const spread = (values: readonly number[]): number =>
  Math.max(...values) - Math.min(...values);

/** The samples between two times, in seconds. */
export function excerpt(
  samples: Float32Array,
  sampleRate: number,
  from: number,
  to = Infinity,
): Float32Array {
  return samples.subarray(Math.round(from * sampleRate), Math.round(to * sampleRate));
}

export function measurePeak(samples: Float32Array): number {
  return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}

/** The RMS level in decibels below full scale. */
export function measureLoudness(samples: Float32Array): number {
  const energy = samples.reduce((sum, sample) => sum + sample * sample, 0);
  return 10 * Math.log10(energy / samples.length);
}

/** The RMS level over the last tenth of a second, about what the ear adds up, every 10 ms. */
export function measureLevels(samples: Float32Array, sampleRate: number): number[] {
  // The first windows reach back into silence. Cut short, they would overstate a sharp attack.
  const padded = new Float32Array(Math.round(0.09 * sampleRate) + samples.length);
  padded.set(samples, padded.length - samples.length);
  return Array.from({ length: Math.floor((100 * samples.length) / sampleRate) }, (_, step) =>
    measureLoudness(excerpt(padded, sampleRate, step / 100, (step + 10) / 100)),
  );
}

/** The time of each sound that follows at least `gapSeconds` of silence, or opens the audio. */
export function measureOnsets(
  samples: Float32Array,
  sampleRate: number,
  { gapSeconds = 0.02, threshold = SILENCE } = {},
): number[] {
  const onsets: number[] = [];
  let lastLoud = -Infinity;
  samples.forEach((sample, index) => {
    if (Math.abs(sample) <= threshold) return;
    if (index - lastLoud > gapSeconds * sampleRate) onsets.push(index / sampleRate);
    lastLoud = index;
  });
  return onsets;
}

/** The time of the first sound, or undefined for silence. */
export function measureOnset(
  samples: Float32Array,
  sampleRate: number,
  threshold = SILENCE,
): number | undefined {
  const index = samples.findIndex((sample) => Math.abs(sample) > threshold);
  return index < 0 ? undefined : index / sampleRate;
}

/** Seconds from the first sound to the last. */
export function measureLength(
  samples: Float32Array,
  sampleRate: number,
  threshold = SILENCE,
): number {
  const loud = (sample: number): boolean => Math.abs(sample) > threshold;
  return (samples.findLastIndex(loud) - samples.findIndex(loud)) / sampleRate;
}

/** How alike a frame is to itself `lag` samples later: 1 when it repeats exactly. */
function likeness(frame: Float32Array, lag: number): number {
  let product = 0;
  let energy = 0;
  for (let index = lag; index < frame.length; index++) {
    const early = frame[index - lag] ?? 0;
    const late = frame[index] ?? 0;
    product += early * late;
    energy += early * early + late * late;
  }
  return energy > 0 ? (2 * product) / energy : 0;
}

/** Climbs to the nearest peak of likeness, and places it between samples with a parabola. */
function peakNear(frame: Float32Array, guess: number): number {
  let lag = Math.round(guess);
  for (;;) {
    const before = likeness(frame, lag - 1);
    const here = likeness(frame, lag);
    const after = likeness(frame, lag + 1);
    if (after > here) lag++;
    else if (before > here) lag--;
    else return lag + (after - before) / (2 * (2 * here - before - after) || 1);
  }
}

/** The shortest lag at which a frame repeats nearly as well as at any. */
function roughPeriod(frame: Float32Array, sampleRate: number): number | undefined {
  const shortest = Math.floor(sampleRate / HIGHEST_HERTZ);
  const curve = Array.from({ length: sampleRate / LOWEST_HERTZ - shortest }, (_, index) =>
    likeness(frame, shortest + index),
  );
  const peaks = curve.map((value, index) =>
    value > (curve[index - 1] ?? 1) && value >= (curve[index + 1] ?? 1) ? value : 0,
  );
  const best = Math.max(...peaks);
  return best < 0.7 ? undefined : shortest + peaks.findIndex((value) => value > 0.93 * best);
}

/** Timing many periods at once divides the error of placing one peak. */
function exactPeriod(frame: Float32Array, rough: number): number {
  const single = peakNear(frame, rough);
  const periods = Math.max(1, Math.floor(frame.length / 3 / single));
  return peakNear(frame, single * periods) / periods;
}

/** The pitch of one note through time, as MIDI note numbers. Empty for noise or silence. */
export function trackPitch(
  samples: Float32Array,
  sampleRate: number,
): { at: number; pitch: number }[] {
  const size = Math.round(FRAME_SECONDS * sampleRate);
  const frames = Array.from({ length: samples.length / size }, (_, index) => ({
    at: ((index + 0.5) * size) / sampleRate,
    frame: samples.subarray(index * size, (index + 1) * size),
  })).filter(({ frame }) => measurePeak(frame) > SILENCE);
  const votes = [0.25, 0.5, 0.75].flatMap((share) => {
    const voter = frames[Math.floor(share * frames.length)];
    return (voter && roughPeriod(voter.frame, sampleRate)) ?? [];
  });
  if (votes.length === 0) return [];
  return frames.map(({ at, frame }) => {
    const hertz = sampleRate / exactPeriod(frame, median(votes));
    return { at, pitch: 69 + 12 * Math.log2(hertz / 440) };
  });
}

/**
 * The median pitch of one note, as a MIDI note number (0.01 is a cent), or undefined for noise or
 * silence. Give it 0.1 s or more. Silence around the note does no harm; a second note does.
 */
export function measurePitch(samples: Float32Array, sampleRate: number): number | undefined {
  const track = trackPitch(samples, sampleRate);
  return track.length > 0 ? median(track.map(({ pitch }) => pitch)) : undefined;
}
