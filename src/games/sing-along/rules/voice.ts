// Follows a voice from tick to tick, and says when it holds a note.
import * as v from 'valibot';
import { TICK_MS } from '../../../core/game-rules.ts';
import { clamp, mean } from '../../../core/maths.ts';
import { CENTS_PER_SEMITONE, OCTAVE, pitchOf } from '../../../music/pitch.ts';
import { AmountSchema, CountSchema } from '../../../core/records.ts';

/** A shorter silence is a catch in the voice, and does not end the sound. */
const GAP_MS = 80;
const REMEMBERED_MS = 1000;
/** A shorter sound is a syllable. */
const SYLLABLE_MS = 400;
/** About one cycle of vibrato, which therefore averages out over each part of a note. */
const PART_MS = 150;
/** In semitones: how far a note's parts may lie apart, and its two ends. */
const MOST_WANDER = 0.45;
const MOST_DRIFT = 0.3;
/** A small child's note wavers. One that goes on this much longer may waver twice as far. */
const WAVERING_MS = 600;
/** The mean distance from the note that a vibrato of a semitone either way stays under. */
const MOST_WOBBLE = 0.7;
/** Talk can pass for a note for a moment, but it hardly ever keeps still or glides for this long. */
export const SUNG_MS = 450;
/** One of these is about the period of any vibrato, from 4.5 to 7 a second. */
const VIBRATO_TICKS = [14, 16, 18, 20, 22];
/** In semitones: how far a sung note moves, on average, from one period to the next. */
const MOST_RESTLESS = 0.3;
/** A glide travels this far, and this share of its way leads in one direction. */
const GLIDE = { semitones: 1, share: 0.9, parts: 5 };
/** A reading further than this from the rest is the detector's mistake. */
const OUTLIER = 1.6;
const MOST_OUTLIERS = 0.15;
/** Each tick the bird goes this share of the way, and at most this far, so one bad reading barely shows. */
const FOLLOWING = { share: 0.3, semitones: 0.5 };
const MAINS_HUM = [100, 120, 150, 180].map(pitchOf);
/** No note of the scale is this near to a hum, and a voice seldom stays so near for so long. */
const HUM = { semitones: 0.2, ms: 200 };
/** Within one sound, a longer leap is the detector slipping by an octave. */
const WIDEST_LEAP = 9.5;

export const VoiceSchema = v.object({
  /** The readings of the sound that is going on, for one second at most. */
  recent: v.array(AmountSchema),
  /** Those readings smoothed, or null in a silence. */
  pitch: v.nullable(AmountSchema),
  /** How long this sound has lasted, and how long the silence since its last reading. */
  soundMs: CountSchema,
  quietMs: CountSchema,
  /** All the sounds so far: their length, and how many were as short as syllables. */
  voicedMs: CountSchema,
  syllables: CountSchema,
  /** How long the readings have kept to a pitch of the mains. */
  humMs: CountSchema,
});
export type Voice = v.InferOutput<typeof VoiceSchema>;

export const NO_VOICE: Voice = {
  recent: [],
  pitch: null,
  soundMs: 0,
  quietMs: 0,
  voicedMs: 0,
  syllables: 0,
  humMs: 0,
};

export const median = (values: readonly number[]): number => {
  const sorted = [...values].sort((a, b) => a - b);
  return mean(sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1));
};

/** The same note, in the octave nearest to another. */
export const inOctaveOf = (pitch: number, other: number): number =>
  pitch - OCTAVE * Math.round((pitch - other) / OCTAVE);

/** How far a sung note is above the one asked for, in whichever octave it was sung. */
export const centsOff = (sung: number, asked: number): number =>
  // Adding zero turns -0, which JSON cannot hold, into 0.
  Math.round((inOctaveOf(sung, asked) - asked) * CENTS_PER_SEMITONE) + 0;

function humMsAfter({ humMs }: Voice, reading: number | null): number {
  if (reading === null) return humMs;
  const isHum = MAINS_HUM.some((hum) => Math.abs(hum - reading) < HUM.semitones);
  return clamp(humMs + (isHum ? TICK_MS : -2 * TICK_MS), 0, HUM.ms + 4 * TICK_MS);
}

/** The voice one tick later. `reading` is the pitch that the microphone found, if any. */
export function follow(earlier: Voice, reading: number | null): Voice {
  const voice = { ...earlier, humMs: humMsAfter(earlier, reading) };
  if (reading === null || voice.humMs >= HUM.ms) {
    const quietMs = voice.quietMs + TICK_MS;
    if (quietMs <= GAP_MS || voice.pitch === null) return { ...voice, quietMs };
    const syllables = voice.syllables + Number(voice.soundMs < SYLLABLE_MS);
    return { ...voice, recent: [], pitch: null, soundMs: 0, quietMs, syllables };
  }
  const before = voice.pitch ?? reading;
  const pitch = Math.abs(reading - before) > WIDEST_LEAP ? inOctaveOf(reading, before) : reading;
  const { share, semitones } = FOLLOWING;
  return {
    ...voice,
    recent: [...voice.recent.slice(1 - REMEMBERED_MS / TICK_MS), pitch],
    pitch: before + clamp(share * (pitch - before), -semitones, semitones),
    soundMs: voice.soundMs + TICK_MS,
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
export function isStill(voice: Voice, ms = SUNG_MS): boolean {
  const readings = lastReadings(voice, ms);
  if (!readings) return false;
  return VIBRATO_TICKS.some((period) => meanChange(readings, period, OUTLIER) <= MOST_RESTLESS);
}

/** 1 while the voice glides up, -1 while it glides down, and otherwise 0. */
export function glideOf(voice: Voice): number {
  const readings = lastReadings(voice, SUNG_MS);
  if (!readings) return 0;
  const parts = meansOfParts(readings, GLIDE.parts);
  const travel = (parts.at(-1) ?? 0) - (parts[0] ?? 0);
  const way = meanChange(parts, 1) * (GLIDE.parts - 1);
  return Math.abs(travel) >= Math.max(GLIDE.semitones, GLIDE.share * way) ? Math.sign(travel) : 0;
}

/** The note that the voice has held for the last `ms`, up to a second, if it has held one. */
export function heldNote(voice: Voice, ms: number): number | undefined {
  const all = lastReadings(voice, ms);
  if (!all) return undefined;
  const middle = median(all);
  const readings = all.filter((each) => Math.abs(each - middle) <= OUTLIER);
  if (readings.length < all.length * (1 - MOST_OUTLIERS)) return undefined;

  const parts = meansOfParts(readings, Math.max(2, Math.round(ms / PART_MS)));
  const [first = middle, ...rest] = parts;
  // The first part may still hold the end of a scoop, which would make every singer seem flat.
  const pitch = mean(parts.length > 2 ? rest : parts);
  const wobble = mean(readings.map((each) => Math.abs(each - pitch)));
  const leeway = 1 + Math.min(1, (voice.soundMs - ms) / WAVERING_MS);
  const isSteady =
    Math.max(...parts) - Math.min(...parts) <= MOST_WANDER * leeway &&
    Math.abs((rest.at(-1) ?? first) - first) <= MOST_DRIFT * leeway &&
    wobble <= MOST_WOBBLE;
  return isSteady ? pitch : undefined;
}
