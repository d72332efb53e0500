import { OCTAVE } from '../core/pitch.ts';
import { NOTE_SECONDS, type Sound } from '../core/sound.ts';
import { sourceOf } from './catalogue.ts';
import { SAMPLE_RATE, type Recordings } from './recordings.ts';
import { amplify, fadeOut, gainOf, rmsOf } from './samples.ts';

/** The RMS level of every note over its first half second, in decibels below full scale. */
export const NOTE_DECIBELS = -18;

const LEVELLED_SECONDS = 0.5;
const FADE_SECONDS = 0.04;
/** Enough for every sound of the busiest game, Garden Guard. */
const CLIPS_KEPT = 96;

/**
 * A sound ready to play. Its level, length and fade are in the samples, not in automation, so it
 * sounds the same however late the audio thread picks it up.
 */
export interface Clip {
  readonly buffer: AudioBuffer;
  readonly playbackRate: number;
}

function cut(recording: Float32Array, sound: Sound, semitones: number, sampleRate: number): Clip {
  const samplesPerSecond = SAMPLE_RATE * 2 ** (semitones / OCTAVE);
  const opening = (seconds: number): Float32Array =>
    recording.subarray(0, Math.max(1, Math.round(seconds * samplesPerSecond)));

  const isNote = 'pitch' in sound;
  const kept = opening(sound.seconds ?? (isNote ? NOTE_SECONDS : Infinity)).slice();
  fadeOut(kept, Math.min(FADE_SECONDS * samplesPerSecond, kept.length / 2));

  // Repitching changes how much of a decay fits in half a second, so each pitch is levelled anew.
  const whole = opening(LEVELLED_SECONDS);
  const levelled = kept.length < whole.length ? whole : kept.subarray(0, whole.length);
  const usualGain = isNote ? gainOf(NOTE_DECIBELS) / rmsOf(levelled) : 1;
  amplify(kept, usualGain * gainOf(sound.decibels ?? 0));

  // The buffer claims the context's rate, and the playback rate makes up the difference.
  // Chromium ends a slowed-down buffer early if its rate is above the context's.
  const buffer = new AudioBuffer({ length: kept.length, sampleRate });
  buffer.copyToChannel(kept, 0);
  return { buffer, playbackRate: samplesPerSecond / sampleRate };
}

/** Cuts clips for a context of the given sample rate, and keeps the latest for reuse. */
export class Clips {
  private readonly kept = new Map<string, Clip>();

  constructor(
    private readonly recordings: Recordings,
    private readonly sampleRate: number,
  ) {}

  /** Undefined until the sound's recording has loaded. */
  get(sound: Sound): Clip | undefined {
    const { file, semitones } = sourceOf(sound);
    const recording = this.recordings.get(file);
    if (!recording) return undefined;
    const key = `${file} ${semitones} ${sound.seconds} ${sound.decibels}`;
    const clip = this.kept.get(key) ?? cut(recording, sound, semitones, this.sampleRate);
    // A map keeps its order, so the first key is the one that has gone unused for longest.
    this.kept.delete(key);
    this.kept.set(key, clip);
    const [stalest = key] = this.kept.keys();
    if (this.kept.size > CLIPS_KEPT) this.kept.delete(stalest);
    return clip;
  }
}
