import { MIDDLE_C, OCTAVE } from '../pitch.ts';
import type { Beat, Sound, Voice } from '../../core/sound.ts';
import type { Chord, Song } from './notation.ts';

export const PARTS = ['bass', 'chords', 'harmony', 'drums'] as const;
export type Part = (typeof PARTS)[number];

export const ACCOMPANIMENT_VOICES: readonly Voice[] = [
  'piano',
  'harp',
  'flute',
  'bass-drum',
  'woodblock',
  'triangle',
];

export interface PartBeat extends Beat {
  readonly part: Part;
  readonly sound: Sound;
}

/** Times are sums of fractions, so two that mean one moment may differ by this much. */
export const HAIR = 0.001;
/** Broken chords any quicker than this sound hurried. */
const SHORTEST_PULSE = 0.26;
const LONGEST_NOTE = 1.2;
const LOWEST_BASS = 48;

export const chordAt = ({ chords }: Song, at: number): Chord =>
  chords.findLast((chord) => chord.at <= at + HAIR) as Chord;

export const lastOnset = ({ notes }: Song): number => notes.at(-1)?.at ?? 0;

/** The chord's tones in the octave below the melody, from the lowest. */
const voicing = ({ tones }: Chord): number[] =>
  tones.map((tone) => MIDDLE_C + tone).sort((a, b) => a - b);

/** Every `seconds` from the start, up to the melody's last note. */
export const pulses = (song: Song, seconds: number): number[] =>
  Array.from({ length: Math.ceil((lastOnset(song) - HAIR) / seconds) }, (_, n) => n * seconds);

/** The strong beats and the changes of chord, each with the time until the next. */
export function accents(song: Song): { at: number; seconds: number }[] {
  const beats = song.beatsPerMeasure === 3 ? 3 : song.eighthsPerBeat === 3 ? 1 : 2;
  const end = lastOnset(song);
  const times = [...pulses(song, beats * song.beatSeconds), ...song.chords.map(({ at }) => at)]
    .sort((a, b) => a - b)
    .filter((at, index, all) => at < end - HAIR && at - (all[index - 1] ?? -1) > HAIR);
  return times.map((at, index) => ({ at, seconds: (times[index + 1] ?? end) - at }));
}

/** The root, and the fifth at every other accent for as long as the chord holds. */
function bass(song: Song): PartBeat[] {
  let held = 0;
  return accents(song).map(({ at, seconds }) => {
    const chord = chordAt(song, at);
    held = at - chord.at < HAIR ? 0 : held + 1;
    const pitch = LOWEST_BASS + (chord.tones[held % 2 === 0 ? 0 : 2] ?? 0);
    const length = Math.min(seconds + 0.1, LONGEST_NOTE);
    return { at, part: 'bass', sound: { voice: 'piano', pitch, seconds: length, decibels: -11 } };
  });
}

/** The harp rocks up and down each chord. */
function brokenChords(song: Song): PartBeat[] {
  const eighth = song.beatSeconds / song.eighthsPerBeat;
  const pulse = eighth >= SHORTEST_PULSE ? eighth : song.beatSeconds;
  const perMeasure = Math.round((song.beatsPerMeasure * song.beatSeconds) / pulse);
  const figure = perMeasure % 3 === 0 ? [0, 1, 2] : [0, 1, 2, 1];
  return pulses(song, pulse).map((at, index) => {
    const pitch = voicing(chordAt(song, at))[figure[index % figure.length] ?? 0] ?? MIDDLE_C;
    return { at, part: 'chords', sound: { voice: 'harp', pitch, seconds: 0.6, decibels: -14 } };
  });
}

/** The flute holds the third of each chord, which is the tone that colours it. */
const harmony = (song: Song): PartBeat[] =>
  accents(song).map(({ at, seconds }) => ({
    at,
    part: 'harmony',
    sound: {
      voice: 'flute',
      pitch: MIDDLE_C + (chordAt(song, at).tones[1] ?? 0),
      seconds: Math.min(seconds, LONGEST_NOTE),
      decibels: -18,
    },
  }));

const drums = (song: Song): PartBeat[] =>
  pulses(song, song.beatSeconds).map((at, index) => ({
    at,
    part: 'drums',
    sound:
      index % song.beatsPerMeasure === 0
        ? { voice: 'bass-drum', seconds: 0.3, decibels: -20 }
        : { voice: 'woodblock', seconds: 0.12, decibels: -24 },
  }));

/** Every part comes to rest under the melody's last note. */
function lastChord(song: Song): PartBeat[] {
  const at = lastOnset(song);
  const chord = chordAt(song, at);
  const [root = 0, third = 0] = chord.tones;
  const ringing = (voice: 'piano' | 'harp' | 'flute', pitch: number, decibels: number): Sound => ({
    voice,
    pitch,
    seconds: LONGEST_NOTE,
    decibels,
  });
  const spread = [MIDDLE_C - OCTAVE + (chord.tones[2] ?? 0), ...voicing(chord)];
  return [
    { at, part: 'bass', sound: ringing('piano', LOWEST_BASS + root, -10) },
    { at, part: 'harmony', sound: ringing('flute', MIDDLE_C + third, -18) },
    { at, part: 'drums', sound: { voice: 'triangle', decibels: -18 } },
    ...spread.map((pitch, index): PartBeat => ({
      at: at + index * 0.07,
      part: 'chords',
      sound: ringing('harp', pitch, -15),
    })),
  ];
}

/** A band for a song, made from its chords: in order of time, below the melody and softer. */
export const accompanimentOf = (song: Song): PartBeat[] =>
  [bass, brokenChords, harmony, drums, lastChord]
    .flatMap((part) => part(song))
    .sort((a, b) => a.at - b.at);

/** A song is asked for at each of its notes, between the tap and its sound. */
const arranged = new WeakMap<Song, PartBeat[]>();

/**
 * For a band that waits for the player: what it plays from the melody's note at `index` up to the
 * next, timed from that note.
 */
export function accompanimentAt(song: Song, index: number): PartBeat[] {
  const from = song.notes[index]?.at ?? Infinity;
  const until = song.notes[index + 1]?.at ?? Infinity;
  const beats = arranged.get(song) ?? accompanimentOf(song);
  arranged.set(song, beats);
  return beats
    .filter(({ at }) => at > from - HAIR && at < until - HAIR)
    .map((beat) => ({ ...beat, at: beat.at - from < HAIR ? 0 : beat.at - from }));
}
