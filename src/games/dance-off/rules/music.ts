import type { Cue, CuedBeat } from '../../../core/game-rules.ts';
import type { Beat, Instrument, Sound, Voice } from '../../../core/sound.ts';
import { isByEar, type DanceOptions } from './options.ts';
import type { Move } from './patterns.ts';
import type { DanceAction, Seat } from './state.ts';

/** Thirds up from middle C: far enough apart to tell by ear, and a boogie in any order. */
export const PITCHES: Record<Move, number> = { 1: 60, 2: 64, 3: 67, 4: 70, 5: 74, 6: 77 };

export const VOICES: readonly Voice[] = [
  'trumpet',
  'piano',
  'harp',
  'bass-drum',
  'snare',
  'cymbal',
  'triangle',
];

/** Eight moves fit in a race's countdown. A pattern to remember is danced more slowly. */
const beatSeconds = ({ mode }: DanceOptions): number => (mode === 'solo' ? 0.7 : 0.5);

/** In a race, three instruments can play one note at once, over the drums and a boo. */
const note = ({ mode }: DanceOptions, voice: Instrument, move: Move): Sound => ({
  voice,
  pitch: PITCHES[move],
  seconds: 0.4,
  decibels: mode === 'solo' ? -5 : -7,
});

/** In a race each dancer has an instrument. In Solo the child echoes the instructor's exactly. */
export const dancerNote = (options: DanceOptions, seat: Seat, move: Move): Sound =>
  note(options, seat === 0 ? 'piano' : 'harp', move);

const instructorNote = (options: DanceOptions, move: Move): Sound =>
  options.mode === 'solo' ? dancerNote(options, 0, move) : note(options, 'trumpet', move);

const drum = (beat: number): Sound =>
  beat % 2
    ? { voice: 'bass-drum', seconds: 0.3, decibels: -13 }
    : { voice: 'snare', seconds: 0.15, decibels: -19 };

export interface DanceTiming {
  /** How many of the moves have been danced already. */
  readonly from?: number;
  /** Beats before the first move. */
  readonly leadIn?: number;
  /** The drums go on for at least this long. */
  readonly drumSeconds?: number;
}

/** The instructor's moves, one to a beat, each reported as it is heard. */
export function dancePhrase(
  options: DanceOptions,
  moves: readonly Move[],
  { from = 0, leadIn = 1, drumSeconds = 0 }: DanceTiming,
): Cue<DanceAction> {
  const seconds = beatSeconds(options);
  const notes = moves.slice(from).map((move, index): CuedBeat<DanceAction> => ({
    at: (leadIn + index) * seconds,
    sound: instructorNote(options, move),
    action: { type: 'beat', count: from + index + 1 },
  }));
  const beats = leadIn + notes.length;
  const drumBeats = isByEar(options) ? 0 : Math.max(beats, Math.ceil(drumSeconds / seconds));
  const drums = Array.from({ length: drumBeats }, (_, n) => ({ at: n * seconds, sound: drum(n) }));
  return { phrase: [...notes, ...drums, { at: beats * seconds, action: { type: 'dance-ended' } }] };
}

export const GO: Sound = { voice: 'triangle', seconds: 0.5, decibels: -10 };

/** For a slip on the heels of another, since whole boos would pile up. */
export const WAH: Sound = { voice: 'trumpet', pitch: 58, seconds: 0.16, decibels: -8 };

/** A trumpet's sagging "wah-wah-waah", below every move's note. */
export const BOO: readonly Sound[] = [
  WAH,
  { voice: 'trumpet', pitch: 57, seconds: 0.16, decibels: -8, delay: 0.17 },
  { voice: 'trumpet', pitch: 55, seconds: 0.45, decibels: -10, delay: 0.34 },
  // Slightly flat against the last note, which makes it wobble.
  { voice: 'trumpet', pitch: 54.5, seconds: 0.45, decibels: -14, delay: 0.34 },
];

const trumpet = (at: number, pitch: number, seconds: number, decibels: number): Beat => ({
  at,
  sound: { voice: 'trumpet', pitch, seconds, decibels },
});

/** A rush up to a held chord. Being a phrase, it also stops the dance. */
export const CHEER: Cue = {
  phrase: [
    ...[67, 72, 76].map((pitch, n) => trumpet(0.15 + n * 0.09, pitch, 0.09, -5)),
    ...[72, 76, 79].map((pitch) => trumpet(0.42, pitch, 0.7, -8)),
    { at: 0.42, sound: { voice: 'cymbal', decibels: -12 } },
  ],
};

/** Solo's cheer has no tune, which would get in the way of the one being remembered. */
export const CHIME: Cue = {
  phrase: [
    { at: 0.3, sound: { voice: 'triangle', seconds: 0.15, decibels: -12 } },
    { at: 0.42, sound: { voice: 'triangle', seconds: 0.7, decibels: -9, semitones: 5 } },
  ],
};
