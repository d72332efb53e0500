// The xylophone is synthesised. In recordings of a real one, an overtone is louder than the note,
// which hides the pitch from a beginner.
import { hertzOf, MIDDLE_C, OCTAVE } from '../../music/pitch.ts';
import { fadeOut, SAMPLE_RATE } from './samples.ts';

/** How long middle C takes to lose 8.7 dB. Higher bars die away sooner. */
const DECAY_SECONDS = 0.25;
const DECAY_PER_OCTAVE = 0.8;
/** After this many decay times a vibration is 56 dB down. */
const DECAYS_KEPT = 6.5;
/** A soft mallet stays on the bar this long, and so barely excites what is above `MALLET_HERTZ`. */
const CONTACT_SECONDS = 0.002;
const MALLET_HERTZ = 3500;

/**
 * The ways in which a bar vibrates, relative to its fundamental. Those that last are in tune with
 * it, and carry a low note through a small loudspeaker. The brief ones make the knock of wood.
 */
const MODES = [
  { ratio: 1, size: 1, decay: 1 },
  { ratio: 2, size: 0.14, decay: 0.55 },
  { ratio: 3, size: 0.16, decay: 0.22 },
  { ratio: 4, size: 0.34, decay: 0.28 },
  { ratio: 6.27, size: 0.12, decay: 0.05 },
  { ratio: 9.85, size: 0.12, decay: 0.035 },
];

/** Adds a decaying sine wave, by a recurrence that is much quicker than `Math.sin`. */
function addMode(samples: Float32Array, hertz: number, size: number, decaySeconds: number): void {
  const step = (2 * Math.PI * hertz) / SAMPLE_RATE;
  const loss = Math.exp(-1 / (decaySeconds * SAMPLE_RATE));
  const feedback = 2 * loss * Math.cos(step);
  const length = Math.min(samples.length, 2 * DECAYS_KEPT * decaySeconds * SAMPLE_RATE);
  let before = 0;
  let now = size * Math.sin(step);
  for (let index = 0; index < length; index++) {
    samples[index] = (samples[index] ?? 0) + now;
    const next = feedback * now - loss * loss * before;
    before = now;
    now = next;
  }
}

/** One stroke on a rosewood bar, until it has died away. */
export function strikeBar(pitch: number): Float32Array {
  const decaySeconds = DECAY_SECONDS * DECAY_PER_OCTAVE ** ((pitch - MIDDLE_C) / OCTAVE);
  const samples = new Float32Array(Math.round(DECAYS_KEPT * decaySeconds * SAMPLE_RATE));
  for (const { ratio, size, decay } of MODES) {
    const hertz = ratio * hertzOf(pitch);
    if (hertz > SAMPLE_RATE / 4) continue;
    addMode(samples, hertz, size / (1 + (hertz / MALLET_HERTZ) ** 2), decay * decaySeconds);
  }
  const contact = CONTACT_SECONDS * SAMPLE_RATE;
  for (let index = 0; index < contact; index++) {
    samples[index] = (samples[index] ?? 0) * Math.sin((Math.PI / 2) * (index / contact));
  }
  fadeOut(samples, decaySeconds * SAMPLE_RATE);
  return samples;
}
