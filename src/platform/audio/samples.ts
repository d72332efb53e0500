// Arithmetic on mono samples, shared with the script that builds the recordings.
// The loops go by index, which is several times faster than an iterator.

/** The rate of most phones. A device with another resamples as it plays. */
export const SAMPLE_RATE = 48_000;

export const gainOf = (decibels: number): number => 10 ** (decibels / 20);

export function peakOf(samples: Float32Array): number {
  let peak = 0;
  for (let index = 0; index < samples.length; index++) {
    const size = Math.abs(samples[index] ?? 0);
    if (size > peak) peak = size;
  }
  return peak;
}

export function rmsOf(samples: Float32Array): number {
  let energy = 0;
  for (let index = 0; index < samples.length; index++) energy += (samples[index] ?? 0) ** 2;
  return Math.sqrt(energy / samples.length);
}

/** Drops whatever comes before the sound first reaches this share of its peak. */
export function fromOnset(samples: Float32Array, shareOfPeak: number): Float32Array {
  const threshold = shareOfPeak * peakOf(samples);
  return samples.subarray(samples.findIndex((sample) => Math.abs(sample) >= threshold));
}

/** Multiplies every sample, in place. */
export function amplify(samples: Float32Array, gain: number): void {
  for (let index = 0; index < samples.length; index++)
    samples[index] = (samples[index] ?? 0) * gain;
}

/** Fades the last `length` samples to silence, in place. */
export function fadeOut(samples: Float32Array, length: number): void {
  const tail = samples.subarray(Math.max(0, samples.length - Math.round(length)));
  for (let index = 0; index < tail.length; index++) {
    tail[index] = (tail[index] ?? 0) * (1 - (index + 1) / tail.length);
  }
}
