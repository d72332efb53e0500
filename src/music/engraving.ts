// A few notes as the signs of the treble stave. Times and lengths are in sixteenth notes.
import { OCTAVE, isWhiteKey } from './pitch.ts';
import type { Song, SongNote } from './songs/notation.ts';

export interface Passage {
  /** `at` counts from a bar line. A gap between two notes is a rest. */
  readonly notes: readonly { pitch: number; at: number; length: number }[];
  /** The time signature. Without one there are no bar lines. */
  readonly metre?: readonly [count: number, unit: number];
  /** The key signature: a sharp on F, a flat on B, or nothing. */
  readonly sharps?: 1 | -1 | 0;
}

export interface Head {
  readonly pitch: number;
  /** Lines and spaces above the middle line. */
  readonly step: number;
  /** 1 for a sharp, -1 for a flat and 0 for a natural. */
  readonly shift: number;
  /** The key and the notes before it do not say so already. */
  readonly hasAccidental: boolean;
  /** It only lengthens the note before it. */
  readonly isTied: boolean;
}

/** A note, or without a head a rest. */
export interface Sign {
  readonly at: number;
  readonly length: number;
  readonly head?: Head;
}

/** One sign, or several notes under a beam. */
export interface Group {
  readonly signs: readonly Sign[];
  readonly isStemUp: boolean;
  readonly endsMeasure: boolean;
}

const QUARTER = 4;
const WHOLE = 16;
/** The lengths that one sign can have, longest first. A rest takes no dot. */
const NOTE_LENGTHS = [16, 12, 8, 6, 4, 3, 2, 1];
const REST_LENGTHS = [8, 4, 2, 1];
/** The bars are written an octave lower than they sound, as the 8 on the clef says. */
const MIDDLE_LINE = 83;
const SCALE = [0, 2, 4, 5, 7, 9, 11];

function stepOf(whiteKey: number): number {
  const fromC = whiteKey - (MIDDLE_LINE - 11);
  return 7 * Math.floor(fromC / OCTAVE) + SCALE.indexOf(whiteKey % OCTAVE) - 6;
}

function signsOf({ notes, sharps = 0 }: Passage, measure: number): Sign[] {
  const signs: Sign[] = [];
  /** An accidental holds for its line or space until the measure ends. */
  const altered = new Map<string, number>();
  let at = notes[0]?.at ?? 0;

  function fill(until: number, lengths: number[], head?: Head): void {
    for (let next = head; at < until; next &&= { ...next, hasAccidental: false, isTied: true }) {
      const room = Math.min(until - at, measure - (at % measure));
      const length = lengths.find((each) => each <= room && (head ?? at % each === 0)) ?? 1;
      signs.push({ at, length, ...(next && { head: next }) });
      at += length;
    }
  }

  for (const { pitch, at: start, length } of notes) {
    fill(start, REST_LENGTHS);
    const shift = isWhiteKey(pitch) ? 0 : sharps || 1;
    const step = stepOf(pitch - shift);
    const inKey = (pitch - shift) % OCTAVE === (sharps > 0 ? 5 : 11) ? sharps : 0;
    const place = `${Math.floor(at / measure)} ${step}`;
    const hasAccidental = shift !== (altered.get(place) ?? inKey);
    altered.set(place, shift);
    fill(start + length, NOTE_LENGTHS, { pitch, step, shift, hasAccidental, isTied: false });
  }
  return signs;
}

/** Short notes share a beam within a beat. The head that is furthest from the middle line turns the stems. */
export function engrave(passage: Passage): Group[] {
  const [count, unit] = passage.metre ?? [Infinity, QUARTER];
  const measure = (count * WHOLE) / unit;
  const beat = unit === 8 ? 6 : QUARTER;
  const beamOf = ({ head, at, length }: Sign): number =>
    head && length < QUARTER ? Math.floor(at / beat) : NaN;
  const groups: Sign[][] = [];
  for (const sign of signsOf(passage, measure)) {
    const last = groups.at(-1);
    if (last?.[0] && beamOf(last[0]) === beamOf(sign)) last.push(sign);
    else groups.push([sign]);
  }
  return groups.map((signs) => {
    const steps = signs.map(({ head }) => head?.step ?? 0);
    return {
      signs,
      isStemUp: Math.min(...steps) + Math.max(...steps) < 0,
      endsMeasure: signs.some(({ at, length }) => (at + length) % measure === 0),
    };
  });
}

/** Some of a song's notes, in its time, and in the key of its last chord. */
export function passageOf(song: Song, notes: readonly SongNote[]): Passage {
  const { beatsPerMeasure, eighthsPerBeat, beatSeconds, chords } = song;
  const inSixteenths = (seconds: number): number =>
    Math.round((seconds / beatSeconds) * eighthsPerBeat * 2);
  const [root = 0, third = 4] = chords.at(-1)?.tones ?? [];
  const majorKey = (root + 3) % OCTAVE === third ? third : root;
  return {
    metre: eighthsPerBeat === 3 ? [beatsPerMeasure * 3, 8] : [beatsPerMeasure, 4],
    sharps: majorKey === 7 ? 1 : majorKey === 5 ? -1 : 0,
    notes: notes.map(({ pitch, at, seconds }) => ({
      pitch,
      at: inSixteenths(at),
      length: inSixteenths(seconds),
    })),
  };
}
