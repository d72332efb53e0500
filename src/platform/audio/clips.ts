import { OCTAVE } from '../../music/pitch.ts';
import { NOTE_SECONDS, type Note, type Sound } from '../../core/sound.ts';
import { sourceOf, STRINGS } from './catalogue.ts';
import type { Recordings } from './recordings.ts';
import { amplify, fadeOut, gainOf, peakOf, rmsOf, SAMPLE_RATE } from './samples.ts';
import { findLoop, sustain, type LoopedNote } from './sustain.ts';

/** The RMS level of every note over its first half second, in decibels below full scale. */
export const NOTE_DECIBELS = -18;
/** The time that each of a clip's `peaks` covers. */
export const FRAME_SECONDS = 0.02;

const LEVELLED_SECONDS = 0.5;
const FADE_SECONDS = 0.04;
const STRING_DECIBELS_LOST_PER_SECOND = 14;
/** Enough for every sound of the busiest game. */
const CLIPS_KEPT = 96;

/**
 * A sound ready to play. Its level, length, glide and fade are in the samples, not in automation,
 * so it sounds the same however late the audio thread picks it up.
 */
export interface Clip {
  readonly buffer: AudioBuffer;
  readonly playbackRate: number;
  /** The largest sample of each frame. */
  readonly peaks: readonly number[];
}

const loops = new WeakMap<Float32Array, LoopedNote>();

/** The recording, lengthened if the note needs more samples than it has. A bar just dies away. */
function longEnough(recording: Float32Array, note: Note, length: number): Float32Array {
  if (length <= recording.length || note.voice === 'xylophone') return recording;
  const looped = loops.get(recording) ?? findLoop(recording, note.pitch - sourceOf(note).semitones);
  loops.set(recording, looped);
  const loss = STRINGS.includes(note.voice) ? STRING_DECIBELS_LOST_PER_SECOND : 0;
  return sustain(looped, Math.ceil(length), loss);
}

/** Reads a recording ever faster or slower, so that its pitch moves evenly by `semitones`. */
function glide(
  recording: Float32Array,
  semitones: number,
  glideLength: number,
  length: number,
): Float32Array {
  const samples = new Float32Array(length);
  const change = 2 ** (semitones / OCTAVE / glideLength);
  for (let index = 0, position = 0, rate = 1; index < length; index++, position += rate) {
    const whole = Math.floor(position);
    const before = recording[whole] ?? 0;
    samples[index] = before + ((recording[whole + 1] ?? 0) - before) * (position - whole);
    if (index < glideLength) rate *= change;
  }
  return samples;
}

/** At least the note's length where the instrument allows, before it is cut, levelled and faded. */
function shapeNote(recording: Float32Array, note: Note, samplesPerSecond: number): Float32Array {
  const seconds = note.seconds ?? NOTE_SECONDS;
  const length = Math.round(Math.max(seconds, LEVELLED_SECONDS) * samplesPerSecond);
  const semitones = (note.glideTo ?? note.pitch) - note.pitch;
  if (semitones === 0) return longEnough(recording, note, length);
  const source = longEnough(recording, note, length * 2 ** (Math.max(0, semitones) / OCTAVE));
  // The glide arrives as the fade begins, so that its last pitch is heard.
  const glideSeconds = Math.max(seconds - FADE_SECONDS, seconds / 2);
  return glide(source, semitones, glideSeconds * samplesPerSecond, length);
}

function cut(recording: Float32Array, sound: Sound, semitones: number, sampleRate: number): Clip {
  const samplesPerSecond = SAMPLE_RATE * 2 ** (semitones / OCTAVE);
  const isNote = 'pitch' in sound;
  const shaped = isNote ? shapeNote(recording, sound, samplesPerSecond) : recording;
  const opening = (seconds: number): Float32Array =>
    shaped.subarray(0, Math.max(1, Math.round(seconds * samplesPerSecond)));

  const ringsOut = !isNote || sound.voice === 'xylophone';
  const wanted = opening(sound.seconds ?? (ringsOut ? Infinity : NOTE_SECONDS));
  // The buffer claims the context's rate, and the playback rate makes up the difference.
  // Chromium ends a slowed-down buffer early if its rate is above the context's.
  const buffer = new AudioBuffer({ length: wanted.length, sampleRate });
  // A tap may be waiting, so the clip is shaped in place.
  const kept = buffer.getChannelData(0);
  kept.set(wanted);
  fadeOut(kept, Math.min(FADE_SECONDS * samplesPerSecond, kept.length / 2));

  // Repitching changes how much of a decay fits in half a second, so each pitch is levelled anew.
  const whole = opening(LEVELLED_SECONDS);
  const levelled = kept.length < whole.length ? whole : kept.subarray(0, whole.length);
  const usualGain = isNote ? gainOf(NOTE_DECIBELS) / rmsOf(levelled) : 1;
  amplify(kept, usualGain * gainOf(sound.decibels ?? 0));

  const frame = FRAME_SECONDS * samplesPerSecond;
  const peaks = Array.from({ length: Math.ceil(kept.length / frame) }, (_, n) =>
    peakOf(kept.subarray(n * frame, (n + 1) * frame)),
  );

  return { buffer, playbackRate: samplesPerSecond / sampleRate, peaks };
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
    const { name, semitones } = sourceOf(sound);
    const recording = this.recordings.get(name);
    if (!recording) return undefined;
    const glideTo = 'pitch' in sound ? sound.glideTo : undefined;
    const key = `${name} ${semitones} ${glideTo} ${sound.seconds} ${sound.decibels}`;
    const clip = this.kept.get(key) ?? cut(recording, sound, semitones, this.sampleRate);
    // A map keeps its order, so the first key is the one that has gone unused for longest.
    this.kept.delete(key);
    this.kept.set(key, clip);
    const [stalest = key] = this.kept.keys();
    if (this.kept.size > CLIPS_KEPT) this.kept.delete(stalest);
    return clip;
  }
}
