// Songs are written in a small part of ABC notation. C to B are the first seven bars and c is the
// eighth; z is a rest. A number is a length in eighth notes, "G7" a chord, | a bar line,
// and - ties a note to the next.
import { OCTAVE } from '../pitch.ts';

/** The pitch of each of the eight bars, from the lowest: C5 to C6. */
export const BAR_PITCHES: readonly number[] = [72, 74, 76, 77, 79, 81, 83, 84];

const LETTERS = 'CDEFGABc';

/** Beats in a measure, and eighth notes in a beat. */
const METERS = { '2/4': [2, 2], '3/4': [3, 2], '4/4': [4, 2], '6/8': [2, 3] } as const;

export interface WrittenSong {
  readonly meter: keyof typeof METERS;
  /** Beats a minute. */
  readonly tempo: number;
  /** What is learnt in one piece. A song that starts on an upbeat opens with rests. */
  readonly phrases: readonly string[];
}

/** Times are in seconds from the start of the song's first measure, at its own tempo. */
export interface SongNote {
  /** Which of the eight bars, from 0. */
  readonly bar: number;
  readonly pitch: number;
  readonly at: number;
  readonly seconds: number;
}

export interface Chord {
  readonly at: number;
  /** Root, third, fifth and any seventh, in semitones above C, from 0 to 11. */
  readonly tones: readonly number[];
}

export interface Song<Id extends string = string> {
  readonly id: Id;
  readonly beatsPerMeasure: number;
  readonly eighthsPerBeat: number;
  readonly beatSeconds: number;
  readonly seconds: number;
  readonly phrases: readonly (readonly SongNote[])[];
  /** The phrases, joined. */
  readonly notes: readonly SongNote[];
  /** Each holds until the next. */
  readonly chords: readonly Chord[];
}

const NOTE = /^(?:"([A-G])(b?)(m?)(7?)")?([A-Gcz])(\d*)(\/2)?(-)?$/;

const pitchOf = (letter: string): number => BAR_PITCHES[LETTERS.indexOf(letter)] ?? 0;

function tonesOf(
  letter: string,
  [flat, minor, seventh]: readonly (string | undefined)[],
): number[] {
  const root = pitchOf(letter) - (flat ? 1 : 0);
  return [0, minor ? 3 : 4, 7, ...(seventh ? [10] : [])].map((above) => (root + above) % OCTAVE);
}

/** Throws on a sign that it does not know, and on a measure that does not add up. */
export function readSong<Id extends string>(id: Id, written: WrittenSong): Song<Id> {
  const [beatsPerMeasure, eighthsPerBeat] = METERS[written.meter];
  const beatSeconds = 60 / written.tempo;
  const inSeconds = (eighths: number): number => (eighths / eighthsPerBeat) * beatSeconds;
  const chords: Chord[] = [];
  let eighths = 0;
  let measures = 0;
  let tied: { seconds: number } | undefined;

  function endMeasure(): void {
    measures += 1;
    if (eighths !== measures * beatsPerMeasure * eighthsPerBeat)
      throw new Error(`${id}: measure ${measures} does not add up to ${written.meter}`);
  }

  function read(sign: string): SongNote[] {
    if (sign === '|') {
      endMeasure();
      return [];
    }
    const [, root, flat, minor, seventh, letter, length, half, tie] = NOTE.exec(sign) ?? [];
    if (!letter) throw new Error(`${id}: cannot read ${sign}`);
    const at = inSeconds(eighths);
    const lasts = Number(length || 1) / (half ? 2 : 1);
    eighths += lasts;
    if (root) chords.push({ at, tones: tonesOf(root, [flat, minor, seventh]) });
    if (letter === 'z') return [];
    const note = { bar: LETTERS.indexOf(letter), pitch: pitchOf(letter), at, seconds: 0 };
    const held = tied ?? note;
    held.seconds += inSeconds(lasts);
    tied = tie ? held : undefined;
    return held === note ? [note] : [];
  }

  const phrases = written.phrases.map((phrase) => phrase.split(' ').flatMap(read));
  endMeasure();
  const seconds = inSeconds(eighths);
  const notes = phrases.flat();
  return { id, beatsPerMeasure, eighthsPerBeat, beatSeconds, seconds, phrases, notes, chords };
}
