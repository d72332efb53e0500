// Lengthens a recorded note, by repeating its steady part.
import { hertzOf } from '../../music/pitch.ts';
import { gainOf, rmsOf, SAMPLE_RATE } from './samples.ts';

/** The attack is over by now. */
const LOOP_START = 0.35 * SAMPLE_RATE;
const ROUGH_LOOP_LENGTH = 0.5 * SAMPLE_RATE;
const CROSSFADE = 0.25 * SAMPLE_RATE;
const LEVEL_STEP = 0.05 * SAMPLE_RATE;

/** The length at which the wave lines up best with itself, so that a crossfade cancels nothing. */
function loopLength(recording: Float32Array, period: number): number {
  let best = { length: ROUGH_LOOP_LENGTH, match: -Infinity };
  for (let length = ROUGH_LOOP_LENGTH; length <= ROUGH_LOOP_LENGTH + period; length++) {
    let match = 0;
    for (let index = LOOP_START; index < LOOP_START + CROSSFADE; index += 7) {
      match += (recording[index] ?? 0) * (recording[index + length] ?? 0);
    }
    if (match > best.match) best = { length, match };
  }
  return best.length;
}

/** Holds the level that the note has where the loop starts, or each repeat would swell. In place. */
function holdLevel(samples: Float32Array, period: number): void {
  // A whole number of periods gives the same level wherever it begins.
  const reach = Math.round((Math.round(LEVEL_STEP / period) * period) / 2);
  const levels = Array.from({ length: (samples.length - LOOP_START) / LEVEL_STEP + 1 }, (_, n) => {
    const middle = LOOP_START + n * LEVEL_STEP;
    return rmsOf(samples.subarray(middle - reach, middle + reach));
  });
  const [held = 1] = levels;
  for (let index = LOOP_START; index < samples.length; index++) {
    const position = (index - LOOP_START) / LEVEL_STEP;
    const before = levels[Math.floor(position)] ?? held;
    const after = levels[Math.ceil(position)] ?? before;
    samples[index] = ((samples[index] ?? 0) * held) / (before + (after - before) * (position % 1));
  }
}

/** A recording's attack, followed by one turn of a loop that joins itself without a seam. */
export interface LoopedNote {
  readonly opening: Float32Array;
  readonly loop: Float32Array;
}

export function findLoop(recording: Float32Array, pitch: number): LoopedNote {
  const period = SAMPLE_RATE / hertzOf(pitch);
  const length = loopLength(recording, period);
  const level = recording.slice();
  holdLevel(level, period);
  // Three turns, so that the middle one is levelled with its true neighbours.
  const turns = new Float32Array(LOOP_START + 3 * length);
  turns.set(level.subarray(0, LOOP_START + length));
  for (let index = 0; index < 2 * length; index++) {
    const at = LOOP_START + (index % length);
    const share = Math.min(1, (index % length) / CROSSFADE);
    const fading = share < 1 ? (1 - share) * (level[at + length] ?? 0) : 0;
    turns[LOOP_START + length + index] = share * (level[at] ?? 0) + fading;
  }
  holdLevel(turns, period);
  return {
    opening: turns.subarray(0, LOOP_START + length),
    loop: turns.subarray(LOOP_START + length, LOOP_START + 2 * length),
  };
}

/** The note at any length, in samples. A string goes on dying away, and a wind instrument does not. */
export function sustain(
  { opening, loop }: LoopedNote,
  length: number,
  decibelsLostPerSecond: number,
): Float32Array {
  const samples = new Float32Array(length);
  samples.set(opening.subarray(0, length));
  for (let at = opening.length; at < length; at += loop.length) {
    samples.set(loop.subarray(0, length - at), at);
  }
  if (decibelsLostPerSecond === 0) return samples;
  const loss = gainOf(-decibelsLostPerSecond / SAMPLE_RATE);
  for (let index = LOOP_START, gain = 1; index < length; index++, gain *= loss) {
    samples[index] = (samples[index] ?? 0) * gain;
  }
  return samples;
}
