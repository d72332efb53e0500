// Arithmetic on mono samples, shared with the script that builds the recordings.

export const gainOf = (decibels: number): number => 10 ** (decibels / 20);

export function peakOf(samples: Float32Array): number {
  let peak = 0;
  for (const sample of samples) peak = Math.max(peak, Math.abs(sample));
  return peak;
}

export function rmsOf(samples: Float32Array): number {
  let energy = 0;
  for (const sample of samples) energy += sample * sample;
  return Math.sqrt(energy / samples.length);
}

/** Drops whatever comes before the sound first reaches this share of its peak. */
export function fromOnset(samples: Float32Array, shareOfPeak: number): Float32Array {
  const threshold = shareOfPeak * peakOf(samples);
  return samples.subarray(samples.findIndex((sample) => Math.abs(sample) >= threshold));
}

/** Fades the last `length` samples to silence, in place. */
export function fadeOut(samples: Float32Array, length: number): void {
  const tail = samples.subarray(Math.max(0, samples.length - Math.round(length)));
  tail.forEach((sample, index) => (tail[index] = sample * (1 - (index + 1) / tail.length)));
}
