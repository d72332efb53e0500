// Follows a voice from tick to tick, and says when it holds a note.
import * as v from 'valibot';
import { TICK_MS, type Reading } from '../../../core/game-rules.ts';
import { clamp, mean } from '../../../core/maths.ts';
import { CENTS_PER_SEMITONE, OCTAVE } from '../../../music/pitch.ts';
import { AmountSchema, CountSchema } from '../../../core/records.ts';

/** A shorter silence is a catch in the voice, and does not end the sound. */
const GAP_MS = 80;
const REMEMBERED_MS = 1000;
/** A shorter sound is a syllable. */
const SYLLABLE_MS = 400;
/** About one cycle of vibrato, which therefore averages out over each part of a note. */
const PART_MS = 150;
/** In semitones: how far a note's parts may lie apart, and its two ends, and its mean distance from its pitch. */
const STEADY = { wander: 0.45, drift: 0.3, wobble: 0.7 };
/** A small child's note strays about its pitch with no pattern. */
const WAVERING = { wander: 1.15, drift: 1, wobble: 0.6 };
/** Talk hardly ever keeps still for the first of these, or goes on unbroken about one pitch for the second. */
export const SUNG_MS = { still: 450, wavering: 650 };
/** One of these is about the period of any vibrato, from 4.5 to 7 a second. */
const VIBRATO_TICKS = [14, 16, 18, 20, 22];
/** In semitones: how far a sung note moves, on average, from one period to the next. */
const MOST_RESTLESS = 0.3;
/** A glide lasts this long, travels this far, and this share of its way leads in one direction. */
export const GLIDE = { ms: 650, semitones: 1, share: 0.9, parts: 5 };
/** A reading further than this from the rest is the detector's mistake. */
const OUTLIER = 1.6;
const MOST_OUTLIERS = 0.15;
/** Each tick the bird goes this share of the way, and at most this far, so one bad reading barely shows. */
const FOLLOWING = { share: 0.3, semitones: 0.5 };
/** A sound that drops by so many decibels, faster than a note fades in a tick, is an echo or a consonant. */
const DROP = { decibels: 14, fading: 0.2 };
/** Within one sound, a longer leap is the detector slipping by an octave. */
const WIDEST_LEAP = 9.5;

export const VoiceSchema = v.object({
  /** The readings of the sound that is going on, for one second at most. */
  recent: v.array(AmountSchema),
  /** Those readings smoothed, or null in a silence. */
  pitch: v.nullable(AmountSchema),
  /** How long this sound has lasted, how long with no drop, and how long the silence since. */
  soundMs: CountSchema,
  unbrokenMs: CountSchema,
  quietMs: CountSchema,
  /** All the sounds so far: their length, and how many were as short as syllables. */
  voicedMs: CountSchema,
  syllables: CountSchema,
  /** How loud it has lately been, or null in a silence. */
  decibels: v.nullable(AmountSchema),
});
export type Voice = v.InferOutput<typeof VoiceSchema>;

export const NO_VOICE: Voice = {
  recent: [],
  pitch: null,
  soundMs: 0,
  unbrokenMs: 0,
  quietMs: 0,
  voicedMs: 0,
  syllables: 0,
  decibels: null,
};

export const median = (values: readonly number[]): number => {
  const sorted = [...values].sort((a, b) => a - b);
  return mean(sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1));
};

/** The same note, in the octave nearest to another. */
const inOctaveOf = (pitch: number, other: number): number =>
  pitch - OCTAVE * Math.round((pitch - other) / OCTAVE);

/** How far a sung note is above the one asked for, in whichever octave it was sung. */
export const centsOff = (sung: number, asked: number): number =>
  // Adding zero turns -0, which JSON cannot hold, into 0.
  Math.round((inOctaveOf(sung, asked) - asked) * CENTS_PER_SEMITONE) + 0;

/** The voice one tick later. */
export function follow(voice: Voice, { pitch: reading, decibels }: Reading): Voice {
  const loudest = Math.max(decibels, (voice.decibels ?? decibels) - DROP.fading);
  const hasDropped = decibels < loudest - DROP.decibels;
  if (reading === null || hasDropped) {
    const quietMs = voice.quietMs + TICK_MS;
    const unbrokenMs = hasDropped || quietMs > GAP_MS ? 0 : voice.unbrokenMs;
    if (quietMs <= GAP_MS || voice.pitch === null) return { ...voice, quietMs, unbrokenMs };
    const syllables = voice.syllables + Number(voice.soundMs < SYLLABLE_MS);
    return {
      ...voice,
      recent: [],
      pitch: null,
      decibels: null,
      soundMs: 0,
      unbrokenMs,
      quietMs,
      syllables,
    };
  }
  const before = voice.pitch ?? reading;
  const pitch = Math.abs(reading - before) > WIDEST_LEAP ? inOctaveOf(reading, before) : reading;
  const { share, semitones } = FOLLOWING;
  return {
    ...voice,
    recent: [...voice.recent.slice(1 - REMEMBERED_MS / TICK_MS), pitch],
    pitch: before + clamp(share * (pitch - before), -semitones, semitones),
    soundMs: voice.soundMs + TICK_MS,
    unbrokenMs: voice.unbrokenMs + TICK_MS,
    decibels: loudest,
    quietMs: 0,
    voicedMs: voice.voicedMs + TICK_MS,
  };
}

/** The readings of the last `ms`, up to a second, if the sound has lasted so long and goes on. */
function lastReadings({ recent, quietMs }: Voice, ms: number): number[] | undefined {
  const count = Math.min(ms, REMEMBERED_MS) / TICK_MS;
  return quietMs > 0 || recent.length < count ? undefined : recent.slice(-count);
}

function meansOfParts(readings: readonly number[], length: number): number[] {
  const size = readings.length / length;
  return Array.from({ length }, (_, part) =>
    mean(readings.slice(Math.round(part * size), Math.round((part + 1) * size))),
  );
}

/** The mean distance between readings that lie so many places apart. */
function meanChange(readings: readonly number[], apart: number, most = Infinity): number {
  let sum = 0;
  for (let at = apart; at < readings.length; at++)
    sum += Math.min(most, Math.abs((readings[at] ?? 0) - (readings[at - apart] ?? 0)));
  return sum / (readings.length - apart);
}

/** Whether the voice keeps still, but for a vibrato, which repeats itself as talk does not. */
function isStill(voice: Voice, ms: number): boolean {
  const readings = lastReadings(voice, ms);
  if (!readings) return false;
  return VIBRATO_TICKS.some((period) => meanChange(readings, period, OUTLIER) <= MOST_RESTLESS);
}

/** 1 while the voice glides up, -1 while it glides down, and otherwise 0. */
export function glideOf(voice: Voice): number {
  const readings = lastReadings(voice, GLIDE.ms);
  if (!readings || voice.unbrokenMs < GLIDE.ms) return 0;
  const parts = meansOfParts(readings, GLIDE.parts);
  const travel = (parts.at(-1) ?? 0) - (parts[0] ?? 0);
  const way = meanChange(parts, 1) * (GLIDE.parts - 1);
  return Math.abs(travel) >= Math.max(GLIDE.semitones, GLIDE.share * way) ? Math.sign(travel) : 0;
}

/** The note that the voice has kept to for the last `ms`, up to a second. A short one may be a vowel in talk. */
export function heldNote(voice: Voice, ms: number, most = STEADY): number | undefined {
  const all = lastReadings(voice, ms);
  if (!all) return undefined;
  const middle = median(all);
  const readings = all.filter((each) => Math.abs(each - middle) <= OUTLIER);
  if (readings.length < all.length * (1 - MOST_OUTLIERS)) return undefined;

  const parts = meansOfParts(readings, Math.max(2, Math.round(ms / PART_MS)));
  const [first = middle, ...rest] = parts;
  // The first part may still hold the end of a scoop, which would make every singer seem flat.
  const pitch = mean(parts.length > 2 ? rest : parts);
  const isHeld =
    Math.max(...parts) - Math.min(...parts) <= most.wander &&
    Math.abs((rest.at(-1) ?? first) - first) <= most.drift &&
    mean(readings.map((each) => Math.abs(each - pitch))) <= most.wobble;
  return isHeld ? pitch : undefined;
}

/** A note, and how long it has been sung. */
export interface Note {
  readonly pitch: number;
  readonly ms: number;
}

/** A note that only singing makes: one that keeps still for `leastMs`, or wavers for longer. */
export function sungNote(voice: Voice, leastMs = SUNG_MS.still): Note | undefined {
  if (voice.unbrokenMs < leastMs) return undefined;
  const still = isStill(voice, leastMs) ? heldNote(voice, leastMs) : undefined;
  if (still !== undefined) return { pitch: still, ms: leastMs };
  const ms = Math.max(leastMs, SUNG_MS.wavering);
  const pitch = voice.unbrokenMs < ms ? undefined : heldNote(voice, ms, WAVERING);
  return pitch === undefined ? undefined : { pitch, ms };
}
