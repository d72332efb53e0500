import type { Context } from './tone.ts';

/** A wave shaper reads only -1 to 1, so its input must be divided by this. */
export const HEADROOM = 16;

/** A few notes at once stay below this, and so pass unchanged. */
export const KNEE = 0.85;
const CEILING = 0.98;
/** Odd, so that silence maps to silence. */
const CURVE_POINTS = 2049;

function soften(sample: number): number {
  const excess = Math.abs(sample) - KNEE;
  if (excess <= 0) return sample;
  const room = CEILING - KNEE;
  return Math.sign(sample) * (KNEE + (room * excess) / (room + excess));
}

/** Rounds off the peaks of overlapping sounds. A compressor would delay every tap by 6 ms. */
export function createLimiter(context: Context): WaveShaperNode {
  const limiter = context.createWaveShaper();
  limiter.curve = Float32Array.from({ length: CURVE_POINTS }, (_, index) =>
    soften(HEADROOM * ((2 * index) / (CURVE_POINTS - 1) - 1)),
  );
  return limiter;
}
